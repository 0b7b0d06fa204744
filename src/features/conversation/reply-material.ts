// Gathers the material of the reply prompt, and decides how its pieces share the room.
import type { Context } from '../../kernel.ts';
import type { Audience } from '../../lib/audience.ts';
import { termCoverage } from '../../lib/similarity.ts';
import type { Material } from '../../model/types.ts';
import type { Heard } from '../../voice/messages.ts';
import { documentsInTalk } from './attachments/documents.ts';
import { digestFor } from './digest.ts';
import { overheardEarlier } from './groups/overheard.ts';
import { gatherKnown, materialOf, promptLimits, saidBefore } from './material.ts';
import { foreignTexts } from './message-text.ts';
import type { Archive } from './search/archive.ts';
import { lookBackInTalk } from './search/looking-back.ts';

/** These lists are in the order of time. In the others, the most needed line is first. */
const TIMELINES = ['today', 'read-lately'];
/** The weight of a piece about its own life, and what is added if one of its lines has all of the message's terms. */
const WEIGHT = { base: 2, forMatch: 8 };

/** A list that does not fit loses whole lines, since the start of each of many would say nothing. */
export function asRanked(tag: string, lines: readonly string[]): Material {
  if (lines.length <= 1) return lines;
  if (TIMELINES.includes(tag))
    return { count: lines.length, best: (count) => lines.slice(lines.length - count) };

  return { count: lines.length, best: (count) => lines.slice(0, count) };
}

function weightOf(lines: readonly string[], heard: string): number {
  const coverage = Math.max(0, ...lines.map((line) => termCoverage(heard, line)));
  return WEIGHT.base + WEIGHT.forMatch * coverage ** 2;
}

/** `heard` is the text of the messages, with what came with them. */
export async function gatherForReply(
  ctx: Context,
  archive: Archive,
  to: Audience,
  messages: readonly Heard[],
  heard: string,
) {
  const known = await gatherKnown(ctx, to, heard, messages);
  const older = lookBackInTalk(ctx, archive, to, messages, known);

  // An episode of a message that the search has found would only repeat it.
  const recalled = known.recalled.filter(({ from = [] }) => !from.some((id) => older.ids.has(id)));
  const { earlier, ...records } = materialOf(ctx, to, { ...known, recalled }, messages[0]?.at);
  const overheard = overheardEarlier(ctx, to, heard, known.history);
  const pieces = Object.entries({ ...digestFor(ctx, to, heard), ...records, ...overheard });
  const documents = documentsInTalk(ctx.store, known.history, messages);

  const { maxBytes, weights } = promptLimits(ctx);
  const ownWeights = pieces.map(([tag, lines]) => [tag, weightOf(lines, heard)]);

  return {
    known,
    earlier,
    maxBytes,
    searchNote: older.note,
    material: {
      ...Object.fromEntries(pieces.map(([tag, lines]) => [tag, asRanked(tag, lines)])),
      'said-before': older.material,
      ...documents.material,
    },
    weights: {
      ...Object.fromEntries(ownWeights),
      ...weights,
      ...documents.weights,
      'said-before': older.weight,
    },
    /** All that the prompt quotes, but for the person's own words. */
    others: [
      ...pieces.flatMap(([, lines]) => lines),
      ...saidBefore(known),
      ...messages.flatMap((message) => [message.quote?.text ?? '', ...foreignTexts(message)]),
      ...documents.texts,
    ].join('\n'),
  };
}
