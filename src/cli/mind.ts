// `hh mind`: what it believes and wonders, what it likes to read, and whom it trusts.

import { beliefsDoc } from '../features/beliefs/belief-list.ts';
import { sourcesDoc } from '../features/beliefs/sources.ts';
import { pressureOf, threadsDoc } from '../features/beliefs/threads.ts';
import { betsDoc, scoreOf } from '../features/reading/bets.ts';
import { appealOf, graphAt, interestsDoc } from '../features/reading/interest-graph.ts';
import { percent } from '../lib/figures.ts';
import { round, top } from '../lib/math.ts';
import type { Words } from '../locales/index.ts';
import type { Input } from './commands.ts';
import { hanging, show, table } from './print.ts';
import { openView, type View } from './view.ts';

const SHOWN = { beliefs: 10, reversed: 3, questions: 6, interests: 12, sources: 8 };

/** A score on fewer says nothing. */
const FEWEST_BETS = 10;

function gather({ store, persona, calendar, now }: View) {
  const { beliefs } = beliefsDoc(store).get();
  const { interests } = interestsDoc(store).get();
  const graph = graphAt(interests, persona.interests, calendar.iso(now()));
  const threads = threadsDoc(store)
    .get()
    .threads.filter(({ status }) => status === 'open')
    .map((thread) => ({ ...thread, pressure: round(pressureOf(thread, now())) }));

  return {
    beliefs: top(beliefs, Infinity, ({ confidence }) => confidence),
    threads: top(threads, Infinity, ({ pressure }) => pressure),
    interests: graph
      .ranked()
      .map(graph.aged)
      .map((interest) => ({
        ...interest,
        appeal: round(appealOf(interest)),
      })),
    sources: top(sourcesDoc(store).get().sources, Infinity, ({ reads }) => reads),
    bets: scoreOf(betsDoc(store).get().bets),
  };
}

function render(mind: ReturnType<typeof gather>, { mind: say }: Words, isAll: boolean): string {
  const { beliefs, threads, interests, sources, bets } = mind;

  function section(heading: string, lines: string[], most: number) {
    const hidden = isAll ? 0 : lines.splice(most).length;
    return lines.length > 0 && [heading, ...lines, hidden > 0 && say.more(hidden)];
  }

  const held = beliefs.filter((belief) => belief.held);
  const fallen = beliefs.filter((belief) => !belief.held && belief.reversals.length > 0);
  const fellAt = (belief: (typeof fallen)[number]) => belief.reversals.at(-1)?.at ?? '';
  const topics = interests.map(({ topic }) => topic);
  const sourceRows = sources.map(({ site, trust, worth, reads }) => [
    `  ${site}`,
    say.source(percent(trust), percent(worth), reads),
  ]);

  const sections = [
    section(
      say.believes,
      held.map(({ id, confidence, claim }) => hanging(`  ${id}  ${percent(confidence)}  `, claim)),
      SHOWN.beliefs,
    ),
    section(
      say.gaveUp,
      top(fallen, Infinity, (belief) => Date.parse(fellAt(belief))).map((belief) =>
        hanging(`  ${belief.id}  ${fellAt(belief).slice(0, 10)}  `, belief.claim),
      ),
      SHOWN.reversed,
    ),
    section(
      say.wonders,
      threads.map(({ id, question }) => hanging(`  ${id}  `, question)),
      SHOWN.questions,
    ),
    interests.length > 0 && [
      say.drawnTo,
      hanging('  ', say.topics(isAll ? topics : topics.slice(0, SHOWN.interests))),
    ],
    section(say.sources, sources.length > 0 ? table(sourceRows).split('\n') : [], SHOWN.sources),
    bets.count >= FEWEST_BETS && [
      say.bets,
      hanging('  ', say.score(bets.count, bets.brier, bets.constant)),
    ],
  ];

  const parts = sections.flatMap((lines) => (lines ? lines.filter(Boolean).join('\n') : []));
  const closing = beliefs.length + threads.length > 0 ? say.askWhy : say.empty;
  return [...parts, closing].join('\n\n');
}

export function run(input: Input) {
  const view = openView(input);
  show(input.flags.json, gather(view), (mind) =>
    render(mind, view.persona.words, Boolean(input.flags.all)),
  );
}
