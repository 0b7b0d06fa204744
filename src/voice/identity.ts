// Builds the identity, which is the system prompt. Its parts run from the most stable to the least,
// which suits a provider's prompt cache. Each has a budget, so a long life does not make a long prompt.
import type { Context } from '../kernel.ts';
import type { Audience } from '../lib/audience.ts';
import { scaleToContext } from '../lib/context-window.ts';
import { codeOf, messageOf } from '../lib/fault.ts';
import type { Registry } from '../lib/registry.ts';
import { cutToBytes } from '../lib/text.ts';
import { asText } from '../lib/validate.ts';

/** In bytes, for the default context window. */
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

/** The persona's files that go into each part. */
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
  /** The text must hold nothing that this listener may not hear. */
  text(listener: Audience): string | undefined | Promise<string | undefined>;
}

export interface Part {
  name: PartName;
  text: string;
  bytes: number;
  budget: number;
  /** How many bytes did not fit. */
  cutBytes: number;
}

const bytesOf = (text: string) => Buffer.byteLength(text);

/** A part that is over its budget loses the end of its longest paragraph, so short ones stay whole. */
function fitPart(name: PartName, budget: number, heading: string, paragraphs: string[]): Part {
  const kept = paragraphs.map((text) => text.trim()).filter(Boolean);
  const render = () => (kept.length > 0 ? `${heading}\n${kept.join('\n\n')}`.trim() : '');
  let text = render();
  const uncutBytes = bytesOf(text);
  let bytes = uncutBytes;

  while (bytes > budget) {
    const excess = bytes - budget;
    const sizes = kept.map(bytesOf);
    const longest = Math.max(...sizes);
    const index = sizes.indexOf(longest);
    const shorter = cutToBytes(kept[index] ?? '', Math.max(longest - excess, longest / 2));
    kept.splice(index, 1, ...(shorter ? [shorter] : []));

    text = render();
    bytes = bytesOf(text);
  }
  return { name, text, bytes, budget, cutBytes: uncutBytes - bytes };
}

export function createPartBuilder(ctx: Context, sections: Registry<Section>) {
  const { headings } = ctx.persona.locale.identity;

  /** A section that fails is reported and left out, unless a persona file cannot be read. */
  function reportFailure({ name }: Section, error: unknown) {
    if (['setup', 'unreadable'].includes(codeOf(error))) throw error;

    const cause = `the section "${name}" failed: ${messageOf(error)}`;
    ctx.health.reportPlugin(sections.ownerOf(name), `section ${name}`, cause);
  }

  return async function buildParts(listener: Audience, names: readonly PartName[]) {
    const parts: Part[] = [];

    for (const name of names) {
      const paragraphs: string[] = [];

      for (const section of sections.all().filter(({ part }) => part === name)) {
        try {
          const text = section.text(listener);
          const isReady = typeof text === 'string';
          paragraphs.push(isReady ? text : asText(await ctx.time.unlessStuck('it', text)));
        } catch (error) {
          reportFailure(section, error);
        }
      }

      const budget = scaleToContext(ctx.config.engine.contextTokens, BUDGETS[name]);
      parts.push(fitPart(name, budget, headings[name], paragraphs));
    }
    return parts;
  };
}

export function joinParts(parts: readonly Part[]): string {
  const texts = parts.map(({ text }) => text);
  return texts.filter(Boolean).join('\n\n');
}
