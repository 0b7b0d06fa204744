// Builds the simplest value of a schema's type, within its limits. Ignores `pattern` and `default`.
import type { Schema } from './schema.ts';

export function simplestValue(schema: Schema): unknown {
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf?.[0]) return simplestValue(schema.anyOf[0]);

  switch (schema.type) {
    case 'object':
      return Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([key, inner]) => [key, simplestValue(inner)]),
      );
    case 'array':
      return Array.from({ length: schema.minItems ?? 0 }, () => simplestValue(schema.items ?? {}));
    case 'number':
    case 'integer':
      return schema.minimum ?? Math.min(0, schema.maximum ?? 0);
    case 'boolean':
      return false;
    default:
      return '…'.repeat(schema.minLength ?? 1);
  }
}
