// `hh mind`: the beliefs, open questions, interests, sources and bets.
import {
  beliefsByConfidence,
  givenUpIn,
  openQuestions,
  sourcesByReads,
} from '../features/beliefs/queries.ts';
import {
  appealOf,
  betScore,
  currentInterests,
  MIN_SCORED_BETS,
  settledBets,
} from '../features/reading/queries.ts';
import { type Audience, mayHear, OWNER } from '../lib/audience.ts';
import { percent } from '../lib/format.ts';
import { round } from '../lib/math.ts';
import type { Words } from '../locales/types.ts';
import type { Input } from './commands.ts';
import { openView, type View } from './open.ts';
import { hanging, show, table } from './print.ts';

/** How many of each are printed without `--all`. */
const SHOWN = { beliefs: 10, givenUp: 3, questions: 6, interests: 12, sources: 8 };

/** Sources and bets are public: a private reading moves neither. */
export function gather(view: View, listener: Audience = OWNER) {
  const { store, time } = view;
  const isHeard = ({ audience }: { audience: Audience }) => mayHear(listener, audience);

  return {
    beliefs: beliefsByConfidence(store).filter(isHeard),
    threads: openQuestions(store, time.now()).filter(isHeard),
    interests: currentInterests(view)
      .filter(isHeard)
      .map((one) => ({ ...one, appeal: round(appealOf(one)) })),
    sources: sourcesByReads(store),
    bets: betScore(settledBets(store)),
  };
}

export function render(mind: ReturnType<typeof gather>, words: Words, showsAll: boolean): string {
  const { beliefs, threads, interests, sources, bets } = mind;
  const say = words.commands.mind;

  function section(heading: string, lines: string[], limit: number) {
    const hidden = showsAll ? 0 : lines.splice(limit).length;
    return lines.length > 0 && [heading, ...lines, hidden > 0 && say.more(hidden)];
  }

  const heldLines = beliefs
    .filter((belief) => belief.held)
    .map(({ id, confidence, claim }) => hanging(`  ${id}  ${percent(confidence)}  `, claim));
  const givenUpLines = givenUpIn(beliefs).map(({ id, reversals, claim }) =>
    hanging(`  ${id}  ${reversals.at(-1)?.at.slice(0, 10)}  `, claim),
  );
  const questionLines = threads.map(({ id, question }) => hanging(`  ${id}  `, question));
  const topics = interests
    .map(({ topic }) => topic)
    .slice(0, showsAll ? Infinity : SHOWN.interests);
  const sourceRows = sources.map(({ site, trust, worth, reads }) => [
    `  ${site}`,
    say.source(percent(trust), percent(worth), reads),
  ]);

  const sections = [
    section(say.believes, heldLines, SHOWN.beliefs),
    section(say.gaveUp, givenUpLines, SHOWN.givenUp),
    section(say.wonders, questionLines, SHOWN.questions),
    topics.length > 0 && [say.drawnTo, hanging('  ', say.topics(topics))],
    section(say.sources, sources.length > 0 ? table(sourceRows).split('\n') : [], SHOWN.sources),
    bets.count >= MIN_SCORED_BETS && [
      say.bets,
      hanging('  ', say.score(bets.count, bets.brier, bets.constant)),
    ],
  ];

  const paragraphs = sections.flatMap((lines) => (lines ? lines.filter(Boolean).join('\n') : []));
  const closing = beliefs.length + threads.length > 0 ? say.askWhy : say.empty;
  return [...paragraphs, closing].join('\n\n');
}

export async function run(input: Input) {
  const view = await openView(input);
  show(input.flags.json, gather(view), (mind) =>
    render(mind, view.words, Boolean(input.flags.all)),
  );
}
