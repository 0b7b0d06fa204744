// Builds plain JSON Schema that carries its TypeScript type. The same schema validates a file,
// constrains a model's output and types the result.
import { t } from './translate.ts';

export interface Schema<T = unknown> {
  type?: 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean';
  /** Describes the expected value. It is shown to a model, and in validation errors. */
  description?: string;
  properties?: Record<string, Schema>;
  required?: readonly string[];
  additionalProperties?: Schema | false;
  items?: Schema;
  anyOf?: readonly Schema[];
  enum?: readonly unknown[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  default?: unknown;
  /** Never set. It only carries the type. */
  readonly value?: T;
}

export type Infer<S> = S extends Schema<infer T> ? T : never;

type Keywords = Omit<Schema, 'value'>;
type Properties = Record<string, Schema>;

export const string = (keywords?: Keywords): Schema<string> => ({ type: 'string', ...keywords });
export const number = (keywords?: Keywords): Schema<number> => ({ type: 'number', ...keywords });
export const integer = (keywords?: Keywords): Schema<number> => ({ type: 'integer', ...keywords });
export const boolean = (keywords?: Keywords): Schema<boolean> => ({ type: 'boolean', ...keywords });

/** A string that must not be blank. */
export function words(maxLength: number, description: string): Schema<string> {
  return string({ minLength: 1, maxLength, description });
}

export function choice<const T extends string>(
  options: readonly T[],
  keywords?: Keywords,
): Schema<T> {
  return { type: 'string', enum: options, ...keywords };
}

export function array<T>(items: Schema<T>, keywords?: Keywords): Schema<T[]> {
  return { type: 'array', items, ...keywords };
}

/** An object with any keys, whose values all have one schema. */
export function record<T>(values: Schema<T>, keywords?: Keywords): Schema<Record<string, T>> {
  return { type: 'object', additionalProperties: values, ...keywords };
}

/** Marks a property that may be left out, and is then undefined. */
export function optional<T>(schema: Schema<T>): Schema<T | undefined> {
  return { ...schema, default: undefined };
}

/** An object whose properties are required unless they have a default. */
export function object<S extends Properties>(
  properties: S,
  keywords?: Keywords,
): Schema<{ [K in keyof S]: Infer<S[K]> }> {
  const required = Object.keys(properties).filter((key) => !('default' in (properties[key] ?? {})));
  return { type: 'object', properties, required, additionalProperties: false, ...keywords };
}

/** An object that defaults to `{}`. Each of its properties must be optional or have a default. */
export function section<S extends Properties>(properties: S) {
  return object(properties, { default: {} });
}

const URL_PATTERN = '^https?://[^\\s/]+\\S*$';

export function url(keywords?: Keywords): Schema<string> {
  const description = t`an address that starts with http:// or https://`;
  return string({ pattern: URL_PATTERN, description, ...keywords });
}

export function clockTime(keywords?: Keywords): Schema<string> {
  const description = t`a time of day such as "07:30"`;
  return string({ pattern: '^([01]?\\d|2[0-3]):[0-5]\\d$', description, ...keywords });
}
