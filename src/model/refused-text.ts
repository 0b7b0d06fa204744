// Remembers the texts that a provider has refused. A line that holds one is left out of its prompts.
import type { Context } from '../kernel.ts';
import { DAY } from '../lib/units.ts';
import { openDocument } from './documents.ts';
import { serverOf, type Target } from './routes.ts';
import { MAX_REFUSED, REFUSED } from './state.ts';

/** A filter can change, so a text is tried again after this long. */
const LIFETIME_MS = 30 * DAY;
/** Only the start of a long text is kept, so that a shortened copy of it matches too. */
const MAX_LENGTH = 120;

export type RefusedText = ReturnType<typeof createRefusedText>;

export function createRefusedText({ store, time }: Context) {
  const saved = openDocument(store, REFUSED);
  const current = () =>
    saved.get().refused.filter(({ at }) => Math.abs(time.now() - Date.parse(at)) < LIFETIME_MS);

  function add(target: Target, text: string) {
    const start = [...text.trim()].slice(0, MAX_LENGTH).join('');
    const entry = { at: time.iso(), server: serverOf(target), text: start };
    saved.update((state) => (state.refused = [...current(), entry].slice(-MAX_REFUSED)));
  }

  /** Returns the test for a line of a prompt, or undefined if this server has refused nothing. */
  function testFor(target: Target) {
    const texts = current().filter(({ server }) => server === serverOf(target));
    if (texts.length === 0) return undefined;

    return (line: string) => texts.some(({ text }) => line.includes(text));
  }

  return { add, testFor };
}
