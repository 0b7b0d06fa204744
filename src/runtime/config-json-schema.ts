// Builds config.schema.json, for editors, from the schema that checks config.json at a start.
import type { Schema } from '../lib/schema.ts';
import type { Meanings } from '../locales/meanings.ts';
import { SETTINGS } from './config-schema.ts';
import { meaningOf } from './queries.ts';

function described(schema: Schema, path: string[], meanings: Meanings): Schema {
  const { properties, required, ...rest } = schema;
  const entries = Object.entries(properties ?? {}).map(([key, property]) => [
    key,
    described(property, [...path, key], meanings),
  ]);

  return {
    ...rest,
    description: meaningOf(path, meanings) ?? schema.description,
    properties: properties && Object.fromEntries(entries),
    required: required?.length ? required : undefined,
  };
}

export function jsonSchemaText(meanings: Meanings): string {
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'config.json of human-harness',
    ...described(SETTINGS, [], meanings),
  };
  return `${JSON.stringify(schema, null, 2)}\n`;
}
