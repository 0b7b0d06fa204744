// The two acts that pick one page and read it: from the shelf, or by a link out of something read.
import type { Context } from '../../../kernel.ts';
import type { Act } from '../../../loop/acts.ts';
import { createReader } from '../read-page.ts';
import type { Kept } from '../reading-list.ts';

/** A link is a weaker promise than a headline that it chose. */
const EAGERNESS = { read: 0.9, wander: 0.4 };
/** How much likelier it is to pick a page that it went looking for. */
const SOUGHT = 3;

function picking(ctx: Context, name: keyof typeof EAGERNESS, items: () => readonly Kept[]): Act {
  const readItem = createReader(ctx);
  const pullOf = ({ url, sought }: Kept) => ctx.sources.pull(url) * (sought ? SOUGHT : 1);

  return {
    name,
    drive: 'curiosity',
    cost: 'deep',
    affordance: () => (ctx.config.web.enabled && items().length > 0 ? EAGERNESS[name] : 0),
    run: async () => (await readItem(ctx.dice.pick(items(), pullOf))).outcome,
  };
}

export const read = (ctx: Context) => picking(ctx, 'read', ctx.world.shelf.all);
export const wander = (ctx: Context) => picking(ctx, 'wander', ctx.world.shelf.trails);
