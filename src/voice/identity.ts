// The six parts of the identity, then "now". They run from the most stable to the least, which
// suits a model's cache, and each has a budget, so that a long life does not make a long prompt.
import type { Audience } from '../lib/audience.ts';
import { cutToBytes } from '../lib/text.ts';

/** In bytes, for the default window. The autobiography belongs to who it is, and has a budget of its own. */
export const BUDGETS = {
  who: 5000,
  memory: 6000,
  voice: 6000,
  self: 4500,
  people: 3100,
  economics: 1000,
  keepers: 800,
  now: 1200,
};

export type PartName = keyof typeof BUDGETS;
export const PART_NAMES = Object.keys(BUDGETS) as PartName[];

/** The persona's files that feed each part. */
export const FILES_BY_PART = {
  who: ['identity.md', 'personality.md', 'self.md'],
  memory: ['memory.md'],
  voice: ['voice-notes.md'],
  economics: ['economics.md'],
};

/** A paragraph of one part. */
export interface Section {
  name: string;
  part: PartName;
  /** It must hold nothing that this listener may not hear. */
  text(listener: Audience): string | undefined | Promise<string | undefined>;
}

export interface Part {
  name: PartName;
  text: string;
  bytes: number;
  budget: number;
  /** How much of it did not fit. */
  cutBytes: number;
}

const bytesOf = (text: string) => Buffer.byteLength(text);

/** Over its budget, a part loses the end of its longest paragraph, so the short ones are safe. */
export function partOf(
  name: PartName,
  budget: number,
  heading: string,
  paragraphs: readonly string[],
): Part {
  const kept = paragraphs.map((text) => text.trim()).filter(Boolean);
  const render = () => (kept.length > 0 ? `${heading}\n${kept.join('\n\n')}`.trim() : '');
  let text = render();
  const whole = bytesOf(text);
  let bytes = whole;

  while (bytes > budget) {
    const over = bytes - budget;
    const sizes = kept.map(bytesOf);
    const longest = Math.max(...sizes);
    const index = sizes.indexOf(longest);
    const shorter = cutToBytes(kept[index] ?? '', Math.max(longest - over, longest / 2));
    kept.splice(index, 1, ...(shorter ? [shorter] : []));

    text = render();
    bytes = bytesOf(text);
  }
  return { name, text, bytes, budget, cutBytes: whole - bytes };
}
