// How many bytes each part of the identity may have.
import { scaleToContext } from '../lib/context-window.ts';
import { clamp } from '../lib/math.ts';

/** In bytes, for the default context window. */
const BUDGETS = {
  who: 5000,
  memory: 6000,
  voice: 6000,
  self: 4500,
  people: 3100,
  economics: 1000,
  keepers: 800,
  now: 1200,
};

/** For the entries of lorebooks, which follow the parts. */
export const LORE_BUDGET = 4000;

export type PartName = keyof typeof BUDGETS;
export const PART_NAMES = Object.keys(BUDGETS) as PartName[];

/** The persona's files that go into each part. */
export const FILES_BY_PART = {
  who: ['identity.md', 'personality.md', 'self.md'],
  memory: ['memory.md'],
  voice: ['voice-notes.md'],
  economics: ['economics.md'],
};

/** A long description takes room from "voice", but leaves it this much if it needs it. */
const MIN_VOICE_BYTES = 3000;

/** The budgets in a window of this size, given how many bytes "who" and "voice" would have uncut. */
export function budgetsFor(contextTokens: number, needs: { who: number; voice: number }) {
  const scaled = (bytes: number) => scaleToContext(contextTokens, bytes);
  const shared = scaled(BUDGETS.who + BUDGETS.voice);
  const most = shared - Math.min(needs.voice, scaled(MIN_VOICE_BYTES));
  const who = clamp(needs.who, scaled(BUDGETS.who), most);

  return (part: PartName) => {
    if (part === 'who') return who;
    if (part === 'voice') return shared - who;
    return scaled(BUDGETS[part]);
  };
}
