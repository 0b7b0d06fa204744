// Finds the episodes for a query, by the built-in word search or by a plugin's ranking. The limit and
// the audience are enforced here, for both.

import type { Context } from '../../kernel.ts';
import { type Audience, mayHear, OWNER } from '../../lib/audience.ts';
import { Fault, messageOf } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import type { Episodes } from './episodes.ts';
import type { Episode } from './state.ts';

export interface RecallOptions {
  /** The default is 10. */
  limit?: number;
  /** Who will hear the result. The default is the owner. */
  audience?: Audience;
}

export interface RecallRequest extends Required<RecallOptions> {
  /** The results of the built-in word search. */
  byWords(limit: number): Episode[];
  /** Every episode that this audience may hear, oldest first. */
  episodes(): Episode[];
}

/** Another way to rank episodes. If it fails, the built-in word search is used. */
export interface Recaller {
  recall(query: string, request: RecallRequest): Episode[] | Promise<Episode[]>;
}

const MAX_QUERY_LENGTH = 50_000;

function check(query: unknown, limit: number) {
  if (typeof query !== 'string' || !query.trim()) {
    throw new Fault('usage', t`There is nothing to recall: the query is empty.`);
  }
  if (query.length > MAX_QUERY_LENGTH) {
    const message = t`The query has ${query.length} characters; the limit is ${MAX_QUERY_LENGTH}.`;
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
    const isAllowed = (episode: Episode) => mayHear(audience, episode.audience ?? OWNER);
    const request: RecallRequest = {
      limit,
      audience,
      byWords: (depth) => episodes.search(query, depth, audience),
      episodes: () => episodes.all().filter(isAllowed),
    };

    const latest = [...recallers].at(-1);
    if (!latest) return request.byWords(limit);

    try {
      const found = await time.unlessStuck('it', latest.recaller.recall(query, request));
      const allowed = found.filter(isAllowed).slice(0, limit);
      health.clear('recall');
      return allowed;
    } catch (error) {
      const cause = t`recall failed, so it goes by words alone: ${messageOf(error)}`;
      health.reportPlugin(latest.plugin, 'recall', net.scrub(cause));
      return request.byWords(limit);
    }
  }

  return { use, recall };
}
