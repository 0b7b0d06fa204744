// Counts the rounds of the sweep. They go by steps, because `hh run --steps` lives a day in minutes.
import type { Context } from '../../../kernel.ts';
import { HOUR } from '../../../lib/units.ts';
import { asList, valueAt } from '../../../lib/validate.ts';
import { ROUND } from './state.ts';

/** A day has at least 30 steps, and a round of 200 feeds takes about five of them. */
const ROUND_STEPS = 24;
/** After a night or downtime, a new round does not wait for those steps. */
const ROUND_MS = 20 * HOUR;

export function createRounds(ctx: Context, hasFeeds: () => boolean) {
  const { store, time } = ctx;
  const saved = () => store.open(ROUND).get().feedRound;

  ctx.on('trace/line', (line) => {
    const isDrawn = line.event === 'act' && asList(valueAt(line, 'candidates')).length > 0;
    if (!isDrawn || !hasFeeds()) return;

    store.open(ROUND).update(({ feedRound }) => feedRound && feedRound.steps++);
  });

  /** The number of the round that is under way, or of the next if that is due. */
  function current(): number {
    const round = saved();
    if (!round) return 1;

    const isOver = round.steps >= ROUND_STEPS || time.now() - Date.parse(round.at) >= ROUND_MS;
    return round.number + Number(isOver);
  }

  /** Begins the next round if it is due. Returns whether it did. */
  function begin(): boolean {
    const number = current();
    if (number === saved()?.number || store.readOnly) return false;

    store.open(ROUND).update((state) => (state.feedRound = { number, at: time.iso(), steps: 0 }));
    return true;
  }

  return { current, begin, begun: () => saved()?.number ?? 0 };
}
