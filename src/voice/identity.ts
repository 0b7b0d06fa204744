// Builds the identity, which is the system prompt. Its parts run from the most stable to the least,
// which suits a provider's prompt cache. Each has a budget, so a long life does not make a long prompt.

import type { Context } from '../kernel.ts';
import { type Audience, PUBLIC } from '../lib/audience.ts';
import { codeOf, messageOf } from '../lib/fault.ts';
import type { Registry } from '../lib/registry.ts';
import { cutToBytes } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { asText } from '../lib/validate.ts';
import { budgetsFor, PART_NAMES, type PartName } from './budgets.ts';

const SHORT_PARTS: PartName[] = ['who', 'voice', 'self', 'now'];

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

    const cause = t`the section "${name}" failed: ${messageOf(error)}`;
    ctx.health.reportPlugin(sections.ownerOf(name), `section ${name}`, cause);
  }

  /** The paragraphs of each part. */
  async function gather(listener: Audience, names: readonly PartName[]) {
    const paragraphs = new Map(names.map((name): [PartName, string[]] => [name, []]));

    for (const section of sections.all().filter(({ part }) => names.includes(part))) {
      try {
        const text = section.text(listener);
        const isReady = typeof text === 'string';
        const paragraph = isReady ? text : asText(await ctx.time.unlessStuck('it', text));
        paragraphs.get(section.part)?.push(paragraph);
      } catch (error) {
        reportFailure(section, error);
      }
    }
    return paragraphs;
  }

  function fitAll(paragraphs: Map<PartName, string[]>, budgetOf: (name: PartName) => number) {
    return [...paragraphs].map(([name, texts]) =>
      fitPart(name, budgetOf(name), headings[name], texts),
    );
  }

  async function parts(listener: Audience): Promise<Part[]> {
    const paragraphs = await gather(listener, PART_NAMES);
    const needOf = (name: PartName) =>
      fitPart(name, Infinity, headings[name], paragraphs.get(name) ?? []).bytes;
    const needs = { who: needOf('who'), voice: needOf('voice') };

    return fitAll(paragraphs, budgetsFor(ctx.config.engine.contextTokens, needs));
  }

  /** A long character gets no extra room here, because these prompts are many. */
  async function shortParts(): Promise<Part[]> {
    const budgetOf = budgetsFor(ctx.config.engine.contextTokens, { who: 0, voice: 0 });
    return fitAll(await gather(PUBLIC, SHORT_PARTS), budgetOf);
  }

  return { parts, shortParts };
}

export function joinParts(parts: readonly { text: string }[]): string {
  const texts = parts.map(({ text }) => text);
  return texts.filter(Boolean).join('\n\n');
}
