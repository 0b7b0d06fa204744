// News from the owner's own things, such as a calendar: the episodes that a plugin has marked `isNews`.
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { cut, oneLine } from '../../lib/text.ts';
import { DAY } from '../../lib/units.ts';
import type { Episode } from '../memory/state.ts';
import type { News } from './news.ts';

/** An episode is news while it is among this many latest, and this recent. */
const FRESH = { lookBack: 80, maxAgeMs: 2 * DAY };
const MAX_SHOWN = 20;
const MAX_LINE_LENGTH = 280;

export function sensedNews({ memory, people, time }: Context): News | undefined {
  const { told, untold = [] } = people.get(OWNER);
  const isUntold = ({ id, at, isNews }: Episode) =>
    isNews &&
    time.now() - Date.parse(at) < FRESH.maxAgeMs &&
    !told.includes(id) &&
    !untold.includes(id);

  const episodes = memory.recent(FRESH.lookBack, OWNER).filter(isUntold).slice(-MAX_SHOWN);
  const lines = episodes.map(({ text }) => cut(oneLine(text), MAX_LINE_LENGTH));
  const gist = lines.at(-1);
  if (!gist) return undefined;

  const ids = episodes.map(({ id }) => id);
  return {
    subject: 'sensed',
    text: lines.join('\n'),
    gist,
    from: episodes,
    markTold: () => people.markTold(OWNER, ids),
  };
}
