// Episodic memory: a record of each thing that happened, which fades unless it is used.
import type { Context, Undo } from '../../kernel.ts';
import type { Audience } from '../../lib/audience.ts';
import { livedTime } from '../../loop/queries.ts';
import { datedUpTo } from './clock-back.ts';
import { type Consolidation, consolidate } from './consolidate.ts';
import { createEpisodes } from './episodes.ts';
import { episodeEraser, recordFaded } from './eraser.ts';
import { forgetRequest } from './forget.ts';
import { strengthOf } from './queries.ts';
import { createRecall, type Recaller, type RecallOptions } from './recall.ts';
import { type Experience, episodeOf } from './remember.ts';
import { capRepeats } from './repeats.ts';
import type { Episode } from './state.ts';

export interface Memory {
  remember(experience: Experience): Episode;
  /** Best first. Relevance leads, and strength breaks near-ties. It changes nothing. */
  recall(query: string, options?: RecallOptions): Promise<Episode[]>;
  get(id: string): Episode | undefined;
  /** The latest episodes that this listener may hear, oldest first. */
  recent(count: number, listener: Audience): Episode[];
  /** Records a use of each episode, which makes it fade more slowly. */
  strengthen(ids: readonly string[]): void;
  /** From 0 to 1. */
  strength(episode: Episode): number;
  /** Replaces the ranking behind `recall`. */
  use(recaller: Recaller): Undo;
  /** The episodes that no dream has processed. */
  fresh(): Episode[];
  /** Strengthens the episodes in `keep`, merges repeats, and removes what has faded. */
  consolidate(keep: readonly string[]): Consolidation;
}

declare module '../../kernel.ts' {
  interface Services {
    memory: Memory;
  }
}

export const memory = {
  name: 'memory',
  inject: ['config', 'store', 'time', 'dice', 'net', 'story', 'health', 'requests'],

  apply(ctx: Context) {
    const { time, store } = ctx;
    const episodes = createEpisodes(ctx);
    const { use, recall } = createRecall(ctx, episodes);

    function remember(experience: Experience): Episode {
      const episode = episodeOf(ctx, experience);
      episodes.add(episode);
      return episode;
    }

    function consolidateAndCap(keep: readonly string[]): Consolidation {
      const lived = livedTime(store, time.now());
      const counts = consolidate(episodes, keep, time, lived, (one) => recordFaded(store, one));
      capRepeats(store, episodes);
      return counts;
    }

    ctx.story.useMemory(remember);
    ctx.on('life/clock-back', () => episodes.rewrite((one) => datedUpTo(one, time.iso())));
    ctx.requests.define(forgetRequest(ctx));
    store.erasers.define(episodeEraser(store, episodes));

    ctx.provide('memory', (owner) => ({
      remember,
      recall,
      get: episodes.get,
      recent: episodes.recent,
      strengthen: episodes.strengthen,
      strength: (episode) => strengthOf(episode, livedTime(store, time.now())),
      use: (recaller) => use(owner, recaller),
      fresh: () => episodes.all().filter(({ dreamt }) => !dreamt),
      consolidate: consolidateAndCap,
    }));
  },
};
