// Reads the saved letter, and makes the plain one.
import { DAY } from '../../../lib/units.ts';
import type { LifeView } from '../../../store/types.ts';
import { LETTER, type Letter, WEEK_DAYS } from './state.ts';

export { compose } from './compose.ts';
export { weekOf } from './material.ts';

/** The saved letter, if it is less than this many days old. */
export function recentLetter(
  { store, time }: Pick<LifeView, 'store' | 'time'>,
  days = WEEK_DAYS,
): Letter | undefined {
  const isRecent = ({ at }: Letter) => Math.abs(time.now() - Date.parse(at)) < days * DAY;
  return store.open(LETTER).get().letters.findLast(isRecent);
}
