// It follows a link out of something that it read, and reads what is there.
import type { Context } from '../../kernel.ts';
import type { Act } from '../acts.ts';
import { readingAct } from './read.ts';

/** A link is a weaker promise than a headline that it chose. */
const EAGERNESS = 0.45;

export function wander(ctx: Context): Act {
  return readingAct(ctx, 'wander', EAGERNESS, ctx.world.shelf.trails);
}
