// Adds wishes, from the owner or from a source such as a repository's issues. A wish is only
// material for a round, and never an instruction.
import type { Context, Undo } from '../../kernel.ts';
import { Fault, messageOf } from '../../lib/fault.ts';
import type { Registry } from '../../lib/registry.ts';
import { cut, plain } from '../../lib/text.ts';
import { HOUR } from '../../lib/units.ts';
import { allWishes, byRank } from './queries.ts';
import { MAX_WISH_LENGTH, WISHES, type Wish } from './state.ts';

export interface WishSource {
  name: string;
  /** `login` is looked up among the sponsors. A wish with a known `id` is ignored. */
  pull(): Promise<{ id: string; text: string; login?: string; isOwners?: boolean }[]>;
}

type NewWish = Omit<Wish, 'at'>;

const MAX_WISHES_PER_PULL = 50;
/** A wish from a source is cut to this many characters. */
const MAX_PULLED_LENGTH = 1000;
const POLL_INTERVAL_MS = 6 * HOUR;

/** Does nothing if a wish with this id exists. */
export function addWish({ store, time }: Context, { id, by, text }: NewWish) {
  if (!plain(text).trim()) {
    throw new Fault('usage', 'There is nothing to ask for: the wish is empty.');
  }
  if (text.length > MAX_WISH_LENGTH) {
    const message = `The wish has ${text.length} characters; the limit is ${MAX_WISH_LENGTH}.`;
    throw new Fault('usage', message);
  }
  if (allWishes(store).some((known) => known.id === id)) return;

  store.open(WISHES).post({ id, at: time.iso(), by, text });
}

async function pullFrom({ persona, time }: Context, source: WishSource): Promise<NewWish[]> {
  const sponsors = persona.sponsors.flatMap(({ github }) => github?.toLowerCase() ?? []);
  const pulled = await time.unlessStuck('it', source.pull());

  const wishes = pulled.map(({ id, text, login = '', isOwners }): NewWish => {
    const rank = sponsors.includes(login.toLowerCase()) ? 'sponsor' : 'other';
    const by = isOwners ? 'owner' : rank;
    return { id: `${source.name}:${id}`, by, text: cut(text, MAX_PULLED_LENGTH) };
  });
  return byRank(wishes).slice(0, MAX_WISHES_PER_PULL);
}

/** Adds the new wishes of every source. A source that fails is reported, and the others still run. */
export async function pullWishes(ctx: Context, sources: Registry<WishSource>) {
  for (const source of sources.all()) {
    const subject = `wishes ${source.name}`;
    try {
      for (const wish of await pullFrom(ctx, source)) addWish(ctx, wish);
      ctx.health.clear(subject);
    } catch (error) {
      if (ctx.time.stopping.aborted) return;
      ctx.health.report(subject, ctx.net.scrub(`${source.name} is failing: ${messageOf(error)}`));
    }
  }
}

/** Pulls wishes now and then at intervals, until the returned function is called. */
export function pollWishes(ctx: Context, sources: Registry<WishSource>): Undo {
  const polling = new AbortController();

  async function poll() {
    while (!polling.signal.aborted && !ctx.time.stopping.aborted) {
      await pullWishes(ctx, sources);
      await ctx.time.sleep(POLL_INTERVAL_MS, polling.signal);
    }
  }

  void poll();
  return () => polling.abort();
}
