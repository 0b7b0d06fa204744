// Finds the start of a system prompt that is worth caching. A provider that needs a mark charges
// extra to write its cache, so a prompt is marked only if one like it was sent a moment ago.
import { MINUTE } from '../lib/units.ts';
import type { BackendRequest } from './types.ts';

/** The shortest time for which a provider keeps a cached prompt. */
const CACHE_LIFETIME_MS = 5 * MINUTE;
/** Providers do not cache fewer than 1,024 tokens. The schema counts towards them. */
const MIN_BYTES = 3000;
const PARAGRAPH_END = '\n\n';

/** The whole paragraphs with which both texts begin. */
function commonStart(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;

  const end = a.slice(0, length).lastIndexOf(PARAGRAPH_END);
  return end < 0 ? '' : a.slice(0, end + PARAGRAPH_END.length);
}

export function createPromptCache(now: () => number) {
  /** By model and prompt: when it was last sent, and the start that all of its recent calls share. */
  const lastSent = new Map<string, { at: number; start: string }>();

  return function stableLength({ model, name, system }: BackendRequest): number | undefined {
    const key = `${model} ${name}`;
    const last = lastSent.get(key);
    const start = last ? commonStart(last.start, system) : '';
    const isLongEnough = Buffer.byteLength(start) >= MIN_BYTES;

    lastSent.set(key, { at: now(), start: isLongEnough ? start : system });
    return last && isLongEnough && now() - last.at < CACHE_LIFETIME_MS ? start.length : undefined;
  };
}
