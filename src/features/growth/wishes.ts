// Adds wishes, from the owner or from a source such as a repository's issues. A wish is only
// material for a round, and never an instruction.
import type { Context, Undo } from '../../kernel.ts';
import { Fault, messageOf } from '../../lib/fault.ts';
import type { Registry } from '../../lib/registry.ts';
import { cut, plain } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { HOUR } from '../../lib/units.ts';
import { allWishes, byRank, filedIssues } from './queries.ts';
import { MAX_WISH_LENGTH, WISHES, type Wish } from './state.ts';

export interface WishSource {
  name: string;
  /** `login` is looked up among the sponsors. A wish with a known `id` is ignored. */
  pull(): Promise<{ id: string; text: string; login?: string; isOwners?: boolean }[]>;
  /** Anyone may hear its wishes. Without this they are the owner's alone, and no round on the source sees them. */
  isPublic?: boolean;
  /** Posts what came of a wish. This and the next two get only approved text, and fail as a channel's `send` does. */
  answer?(id: string, text: string): Promise<unknown>;
  /** Files a request for help, whose first line is its title. Resolves to the id that `pull` would give it. */
  open?(text: string): Promise<string>;
  /** Closes such a request, with the reason. */
  close?(id: string, text: string): Promise<unknown>;
}

type NewWish = Omit<Wish, 'at'>;

const MAX_WISHES_PER_PULL = 50;
/** A wish from a source is cut to this many characters. */
const MAX_PULLED_LENGTH = 1000;
const POLL_INTERVAL_MS = 6 * HOUR;

/** Does nothing if a wish with this id exists. */
export function addWish({ store, time }: Context, wish: NewWish) {
  const { id, text } = wish;
  if (!plain(text).trim()) {
    throw new Fault('usage', t`There is nothing to ask for: the wish is empty.`);
  }
  if (text.length > MAX_WISH_LENGTH) {
    const message = t`The wish has ${text.length} characters; the limit is ${MAX_WISH_LENGTH}.`;
    throw new Fault('usage', message);
  }
  if (allWishes(store).some((known) => known.id === id)) return;

  store.open(WISHES).post({ at: time.iso(), ...wish });
}

async function pullFrom({ persona, store, time }: Context, source: WishSource): Promise<NewWish[]> {
  const sponsors = persona.sponsors.flatMap(({ github }) => github?.toLowerCase() ?? []);
  const pulled = await time.unlessStuck('it', source.pull());

  const isOwnIssue = (id: string) =>
    filedIssues(store).some((one) => one.source === source.name && one.issue === id);

  const wishes = pulled
    .filter(({ id }) => !isOwnIssue(id))
    .map(({ id, text, login = '', isOwners }): NewWish => {
      const rank = sponsors.includes(login.toLowerCase()) ? 'sponsor' : 'other';
      const by = isOwners ? 'owner' : rank;
      const { name, isPublic } = source;
      return {
        id: `${name}:${id}`,
        by,
        text: cut(text, MAX_PULLED_LENGTH),
        source: name,
        isPublic,
      };
    });
  return byRank(wishes).slice(0, MAX_WISHES_PER_PULL);
}

/** Adds the new wishes of every source. Resolves to the names of those that failed, which are reported. */
export async function pullWishes(ctx: Context, sources: Registry<WishSource>): Promise<string[]> {
  const failed: string[] = [];

  for (const source of sources.all()) {
    const subject = `wishes ${source.name}`;
    try {
      for (const wish of await pullFrom(ctx, source)) addWish(ctx, wish);
      ctx.health.clear(subject);
    } catch (error) {
      if (ctx.time.stopping.aborted) break;

      failed.push(source.name);
      ctx.health.report(subject, ctx.net.scrub(t`${source.name} is failing: ${messageOf(error)}`));
    }
  }
  return failed;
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
