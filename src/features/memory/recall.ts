// Answers a query from the episodes: by their words, or by a plugin's ranking. Whoever ranks, the
// limit and the audience are enforced here.
import type { Context } from '../../kernel.ts';
import { type Audience, mayHear, OWNER } from '../../lib/audience.ts';
import { Fault, messageOf } from '../../lib/fault.ts';
import type { Episode } from './episode.ts';
import type { Episodes } from './episodes.ts';

export interface RecallOptions {
  /** 10 unless given. */
  limit?: number;
  /** Who will hear of the result: the owner unless given. */
  audience?: Audience;
}

export interface RecallRequest extends Required<RecallOptions> {
  /** The built-in ranking, as deep as asked. */
  byWords(limit: number): Episode[];
  /** Every episode that this audience may hear, oldest first. */
  episodes(): Episode[];
}

/** Another way to rank episodes. When it fails, the built-in one answers. */
export interface Recaller {
  recall(query: string, request: RecallRequest): Episode[] | Promise<Episode[]>;
}

const MAX_QUERY_LENGTH = 50_000;

function check(query: unknown, limit: number) {
  if (typeof query !== 'string' || !query.trim()) {
    throw new Fault('usage', 'There is nothing to recall: the query is empty.');
  }
  if (query.length > MAX_QUERY_LENGTH) {
    const message = `The query has ${query.length} characters; the limit is ${MAX_QUERY_LENGTH}.`;
    throw new Fault('usage', message);
  }
  if (!Number.isInteger(limit) || limit < 0) {
    throw new Fault('usage', `The limit of a recall must be a whole number, not ${limit}.`);
  }
}

export function createRecall({ config, time, health, net }: Context, episodes: Episodes) {
  const recallers = new Set<{ recaller: Recaller; plugin: string }>();

  function use(owner: Context, recaller: Recaller) {
    if (typeof recaller?.recall !== 'function') {
      throw new Fault('plugin', 'memory.use needs a function "recall"');
    }

    return owner.effect(() => {
      const entry = { recaller, plugin: owner.name };
      recallers.add(entry);
      config.defined.set(`recall:${owner.name}`, owner.name);

      return () => {
        recallers.delete(entry);
        config.defined.delete(`recall:${owner.name}`);
      };
    });
  }

  async function recall(query: string, { limit = 10, audience = OWNER }: RecallOptions = {}) {
    check(query, limit);
    const isHeard = (episode: Episode) => mayHear(audience, episode.audience ?? OWNER);
    const request: RecallRequest = {
      limit,
      audience,
      byWords: (depth) => episodes.search(query, depth, audience),
      episodes: () => episodes.all().filter(isHeard),
    };

    const latest = [...recallers].at(-1);
    if (!latest) return request.byWords(limit);

    try {
      const found = await time.unlessStuck('it', latest.recaller.recall(query, request));
      const heard = found.filter(isHeard).slice(0, limit);
      health.clear('recall');
      return heard;
    } catch (error) {
      const message = `${config.blame(latest.plugin)}: recall failed, so it goes by words alone`;
      health.report('recall', net.scrub(`${message}: ${messageOf(error)}`));
      return request.byWords(limit);
    }
  }

  return { use, recall };
}
