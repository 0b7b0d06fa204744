// It follows a link out of something that it read, and reads what is there.
import type { Context } from '../../kernel.ts';
import type { Act } from '../acts.ts';
import { createReader } from './read.ts';

/** A link is a weaker promise than a headline that it chose. */
const EAGERNESS = 0.45;

export function wander(ctx: Context): Act {
  const { shelf } = ctx.world;
  const readItem = createReader(ctx);

  return {
    name: 'wander',
    drive: 'curiosity',
    cost: 'deep',
    affordance: () => (ctx.config.web.enabled && shelf.trails().length > 0 ? EAGERNESS : 0),
    run: () => readItem(ctx.dice.pick(shelf.trails(), ({ url }) => ctx.sources.trust(url))),
  };
}
