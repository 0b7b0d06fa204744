// Takes the matching sentences out of a text, and out of each text in a JSON value.
import { fieldOf, id, isList, isTime, type Shape } from '../../lib/shape.ts';
import { sentences } from '../../lib/text.ts';
import { isRecord } from '../../lib/validate.ts';

export interface Redaction {
  matches(text: string): boolean;
  /** As `matches`, without the echoes. Only the plan, which lists it, may remove a record for an echo. */
  matchesExactly(text: string): boolean;
  isErasedId(id: string): boolean;
  /** What takes the place of a sentence. */
  mark: string;
  /** Gets each passage that is taken out. */
  onPassage(passage: string): void;
}

/** Stands for a value whose record must go as a whole. */
export const REMOVED = Symbol('removed');

/** Encoded data, such as a vector, in which a word appears only by chance. */
const ENCODED = /^[\w+/=-]{200,}$/;

export function redactText(text: string, { matches, mark, onPassage }: Redaction): string {
  if (!matches(text)) return text;

  let rest = text;
  let redacted = '';

  for (const sentence of sentences(text)) {
    const start = rest.indexOf(sentence);
    const isMatch = matches(sentence);
    if (isMatch) onPassage(sentence);

    redacted += rest.slice(0, start) + (isMatch ? mark : sentence);
    rest = rest.slice(start + sentence.length);
  }
  if (!matches(redacted)) return redacted + rest;

  // The match runs over the end of a sentence.
  onPassage(redacted);
  return mark;
}

function redactString(text: string, shape: Shape | undefined, redaction: Redaction) {
  const role = typeof shape === 'function' ? shape.role : undefined;

  if (role === 'structure' || (!role && (isTime(text) || ENCODED.test(text)))) return text;
  if (role === 'id') return redaction.isErasedId(text) ? REMOVED : text;
  if (role !== 'unit') return redactText(text, redaction);
  if (!redaction.matchesExactly(text)) return text;

  redaction.onPassage(text);
  return REMOVED;
}

/** `hasFixedKeys` says that its keys are the names of fields, and not data such as words or ids. */
function redactObject(
  value: Record<string, unknown>,
  shape: Shape | undefined,
  redaction: Redaction,
  hasFixedKeys: boolean,
) {
  const kept: [string, unknown][] = [];

  for (const [key, field] of Object.entries(value)) {
    const isData = shape ? '*' in shape : !hasFixedKeys;
    const fieldShape = fieldOf(shape, key) ?? (key === 'id' ? id : undefined);
    const redacted = redactValue(field, fieldShape, redaction);

    if (redacted === REMOVED && !isData) return REMOVED;

    const isKeyErased = isData && (redaction.isErasedId(key) || redaction.matches(key));
    if (isKeyErased) redaction.onPassage(key);
    if (redacted !== REMOVED && !isKeyErased) kept.push([key, redacted]);
  }
  return Object.fromEntries(kept);
}

/** A changed copy. A string that its shape does not describe counts as prose. */
export function redactValue(
  value: unknown,
  shape: Shape | undefined,
  redaction: Redaction,
  hasFixedKeys = false,
): unknown {
  if (typeof value === 'string') return redactString(value, shape, redaction);
  if (isRecord(value)) return redactObject(value, shape, redaction, hasFixedKeys);
  if (!Array.isArray(value)) return value;

  const itemShape = isList(shape) ? shape[0] : undefined;
  return value
    .map((item) => redactValue(item, itemShape, redaction, true))
    .filter((item) => item !== REMOVED);
}
