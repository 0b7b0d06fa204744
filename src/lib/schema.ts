// Builds plain JSON Schema that carries its TypeScript type. One schema serves to check a file,
// to constrain a model and to type the result.

export interface Schema<T = unknown> {
  type?: 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean';
  /** What is expected, in words: shown to a model, and to a person who got it wrong. */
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
  /** Never set: it only carries the type. */
  readonly value?: T;
}

export type Infer<S> = S extends Schema<infer T> ? T : never;

type Extras = Omit<Schema, 'value'>;
type Shape = Record<string, Schema>;

export const string = (extras?: Extras): Schema<string> => ({ type: 'string', ...extras });
export const number = (extras?: Extras): Schema<number> => ({ type: 'number', ...extras });
export const integer = (extras?: Extras): Schema<number> => ({ type: 'integer', ...extras });
export const boolean = (extras?: Extras): Schema<boolean> => ({ type: 'boolean', ...extras });

/** Words that must be there. */
export function words(maxLength: number, description: string): Schema<string> {
  return string({ minLength: 1, maxLength, description });
}

export function choice<const T extends string>(options: readonly T[], extras?: Extras): Schema<T> {
  return { type: 'string', enum: options, ...extras };
}

export function array<T>(items: Schema<T>, extras?: Extras): Schema<T[]> {
  return { type: 'array', items, ...extras };
}

/** An object with any keys, whose values are all alike. */
export function record<T>(values: Schema<T>, extras?: Extras): Schema<Record<string, T>> {
  return { type: 'object', additionalProperties: values, ...extras };
}

/** Marks a property that may be left out, and is then undefined. */
export function optional<T>(schema: Schema<T>): Schema<T | undefined> {
  return { ...schema, default: undefined };
}

/** An object whose properties are required unless they have a default. */
export function object<S extends Shape>(
  properties: S,
  extras?: Extras,
): Schema<{ [K in keyof S]: Infer<S[K]> }> {
  const required = Object.keys(properties).filter((key) => !('default' in (properties[key] ?? {})));
  return { type: 'object', properties, required, additionalProperties: false, ...extras };
}

/** An object that may be left out, because each of its properties may. */
export function section<S extends Shape>(properties: S) {
  return object(properties, { default: {} });
}

const URL_PATTERN = '^https?://[^\\s/]+\\S*$';

export function url(extras?: Extras): Schema<string> {
  const description = 'an address that starts with http:// or https://';
  return string({ pattern: URL_PATTERN, description, ...extras });
}

export function clockTime(extras?: Extras): Schema<string> {
  const description = 'a time of day such as "07:30"';
  return string({ pattern: '^([01]?\\d|2[0-3]):[0-5]\\d$', description, ...extras });
}
