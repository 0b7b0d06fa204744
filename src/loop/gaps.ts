// Records the long gaps in which the loop did not run, so that they do not count as lived. A clock that
// jumps ahead looks like such a gap. If it then comes back, the gap is cut and what it dated is corrected.
import type { Context } from '../kernel.ts';
import { top } from '../lib/math.ts';
import { HOUR } from '../lib/units.ts';
import { DAY_STATE, type Gap, MAX_GAPS, MIN_GAP_MS } from './state.ts';

declare module '../kernel.ts' {
  interface Events {
    /** The clock had jumped ahead to `jumpedTo`, and has come back by `by` milliseconds. */
    'life/clock-back'(change: { jumpedTo: number; by: number }): void;
  }
}

/** The keys that say when something happened, or when it may be tried again. */
const TIME_KEY = /^at$|At$/;
const ISO_TIME = /^\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[+-]\d\d:\d\d)$/;
/** A clock that comes back may land this far before the time that it left. */
const MAX_DRIFT_MS = HOUR;

const lengthOf = ({ from, to }: Gap) => Date.parse(to) - Date.parse(from);

/** Sets each time in a value that is later than `now` to `now`, in place. Returns whether there was one. */
function pullBack(value: unknown, now: string, holdsTimes = false): boolean {
  if (typeof value !== 'object' || value === null) return false;
  let isChanged = false;

  for (const [key, inner] of Object.entries(value)) {
    const isTime = holdsTimes || TIME_KEY.test(key);
    const isAhead =
      isTime &&
      typeof inner === 'string' &&
      ISO_TIME.test(inner) &&
      Date.parse(inner) > Date.parse(now);

    if (isAhead) Object.assign(value, { [key]: now });
    if (isAhead || pullBack(inner, now, isTime)) isChanged = true;
  }
  return isChanged;
}

export function createGaps(ctx: Context) {
  const { store, time } = ctx;
  const saved = store.open(DAY_STATE);

  /** Above the cap the shortest gap is lost, because that ages things least. */
  function save(gaps: readonly Gap[]) {
    const long = gaps.filter((gap) => lengthOf(gap) > MIN_GAP_MS);
    const kept = top(long, MAX_GAPS, lengthOf);
    saved.update((state) => (state.gaps = long.filter((gap) => kept.includes(gap))));
  }

  /** Call it when the clock shows a later time than at the last update. */
  function passedSince(last: number) {
    const now = time.now();
    if (!(now - last > MIN_GAP_MS)) return;

    // A clock that was wrongly set back is now right again. The time that it skips has been lived.
    const { gaps, reached } = saved.get();
    const lived = Date.parse(reached);
    const from = lived > last && lived <= now + MAX_DRIFT_MS ? lived : last;

    const others = gaps.filter((gap) => Date.parse(gap.to) <= from || Date.parse(gap.from) >= now);
    save([...others, { from: time.iso(from), to: time.iso() }]);
  }

  /** Call it when the clock shows an earlier time than at the last update. */
  function setBackFrom(last: number) {
    const now = time.now();
    const { gaps, reached } = saved.get();

    // It undoes a jump if it lands in a gap, and takes back more of that than has passed since.
    const jump = gaps.find(({ from, to }) => {
      const end = Date.parse(to);
      return now >= Date.parse(from) - MAX_DRIFT_MS && end <= last && end - now > last - end;
    });

    // Otherwise it is the present time that may be wrong, so no record is changed.
    if (!jump) {
      if (!(Date.parse(reached) > last)) saved.update((state) => (state.reached = time.iso(last)));
      return;
    }

    const earlier = gaps.filter(({ to }) => Date.parse(to) <= now);
    save([...earlier, { from: jump.from, to: time.iso() }]);
    ctx.emit('life/clock-back', { jumpedTo: Date.parse(jump.to), by: last - now });

    for (const file of store.files) {
      const document = file.kind === 'document' ? store.open(file) : undefined;
      if (document && pullBack(document.get(), time.iso())) document.touch();
    }
  }

  return { passedSince, setBackFrom };
}
