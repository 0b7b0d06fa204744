// Searches the older conversation for a message that is being answered.
import type { Context } from '../../../kernel.ts';
import type { Audience } from '../../../lib/audience.ts';
import { scaleToContext } from '../../../lib/context-window.ts';
import { cut, matchesAny, withoutUrls } from '../../../lib/text.ts';
import { MINUTE } from '../../../lib/units.ts';
import type { Heard } from '../../../voice/messages.ts';
import { relevanceOf } from '../facts/wording.ts';
import type { Known } from '../material.ts';
import { searchableText } from '../message-text.ts';
import type { Archive } from './archive.ts';
import { findLines, foundMaterial } from './found-lines.ts';

/**
 * For the default context window: how many lines are found, and their weight when the prompt does not
 * fit. A question may hang on one old line. Other talk, and a question about the agent's own life, need
 * the room for other things.
 */
const DEPTHS = { deep: { lines: 48, weight: 50 }, shallow: { lines: 9, weight: 4 } };
/** This many of the latest lines are in the prompt anyway. */
const ALWAYS_SHOWN = 4;
/** The wider cue has this many turns of the same session, and this many facts that match the message. */
const WIDER = { turns: 3, withinMs: 30 * MINUTE, facts: 2 };
const MAX_CUE_LENGTH = 4000;

export function lookBackInTalk(
  ctx: Context,
  archive: Archive,
  person: Audience,
  messages: readonly Heard[],
  { history, notes }: Known,
) {
  const { prompts, speech } = ctx.persona.locale;
  const text = cut(withoutUrls(messages.map(searchableText).join('\n')), MAX_CUE_LENGTH);
  const isAsking = matchesAny(
    [...speech.patterns.question, ...speech.patterns.asksOfThePast],
    text,
  );
  const depth =
    isAsking && !matchesAny(speech.patterns.asksOfItsLife, text) ? DEPTHS.deep : DEPTHS.shallow;

  const startedAt = Date.parse(messages[0]?.at ?? '');
  const turns = history
    .slice(-WIDER.turns)
    .filter(({ at }) => startedAt - Date.parse(at) < WIDER.withinMs);
  const facts = notes.filter((note) => relevanceOf(note, text) > 0).slice(0, WIDER.facts);
  const context = [...turns, ...facts].map((one) => one.text).join('\n');

  const found = findLines(archive, person, {
    text,
    wider: context && `${text}\n${text}\n${cut(withoutUrls(context), MAX_CUE_LENGTH)}`,
    limit: scaleToContext(ctx.config.engine.contextTokens, depth.lines),
    skipped: messages.length + Math.min(history.length, ALWAYS_SHOWN),
  });

  const searched = found.length > 0 ? prompts.reply.searched : prompts.reply.foundNothing;
  return {
    ids: new Set(found.map(({ line }) => line.id)),
    material: foundMaterial(ctx, found, text),
    weight: depth.weight,
    /** For the prompt's task. */
    note: isAsking ? searched : '',
  };
}
