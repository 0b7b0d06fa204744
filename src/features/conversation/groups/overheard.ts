// Puts what was overheard in a group into that group's prompts.
import type { Context } from '../../../kernel.ts';
import { type Audience, isGroup } from '../../../lib/audience.ts';
import { top } from '../../../lib/math.ts';
import { termCoverage } from '../../../lib/similarity.ts';
import type { Store } from '../../../store/types.ts';
import type { Heard } from '../../../voice/messages.ts';
import { timeLabel } from '../history.ts';
import type { TranscriptLine } from '../transcript.ts';
import { groupOf } from './groups.ts';
import type { Overheard } from './state.ts';

/** The history has this many of the latest lines. Of the older ones, those that best match the message. */
const MAX = { latest: 20, matching: 5 };

const asHeard = (group: Audience, { id, at, authorId, name, text }: Overheard): Heard => ({
  id,
  at,
  text,
  from: `${group}`,
  author: { id: authorId, name },
});

/** The talk with the agent and the talk around it, in one order. */
export function withOverheard(store: Store, group: Audience, history: readonly TranscriptLine[]) {
  const overheard = groupOf(store, group).lines.slice(-MAX.latest);
  const lines: TranscriptLine[] = [...overheard.map((line) => asHeard(group, line)), ...history];
  return lines.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

/** As a prompt's material: the lines that bear on `cue`, and that the history does not have. */
export function overheardEarlier(
  { store, persona }: Context,
  listener: Audience,
  cue: string,
  history: readonly TranscriptLine[],
): Record<string, string[]> {
  if (!isGroup(listener)) return {};

  const relevance = ({ text }: Overheard) => termCoverage(cue, text);
  const older = groupOf(store, listener).lines.filter(
    (line) => relevance(line) > 0 && !history.some(({ id }) => id === line.id),
  );

  const lineOf = ({ at, name, text }: Overheard) =>
    `${timeLabel(at, persona.locale)} ${name}: ${text}`;
  return { 'said-in-group': top(older, MAX.matching, relevance).map(lineOf) };
}
