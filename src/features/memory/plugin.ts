// Episodic memory: a line for each thing that happened to it, which fades unless it is used.
import type { Context, Undo } from '../../kernel.ts';
import { type Audience, OWNER, PUBLIC } from '../../lib/audience.ts';
import { Fault } from '../../lib/fault.ts';
import { clamp, round } from '../../lib/math.ts';
import { inherit, ORIGINS, type Origin, type Stamped } from '../../lib/origin.ts';
import { createRegistry, type Registry } from '../../lib/registry.ts';
import * as s from '../../lib/schema.ts';
import { validate } from '../../lib/validate.ts';
import { type Forgotten, forget, type Held, type Holder } from '../../store/erasure.ts';
import { type Consolidation, consolidate } from './consolidate.ts';
import { type Episode, strengthOf } from './episode.ts';
import { createEpisodes } from './episodes.ts';
import { createRecall, type Recaller, type RecallOptions } from './recall.ts';
import { thinRepeats } from './repeats.ts';

export interface Experience extends Partial<Pick<Episode, 'who' | 'salience' | 'url' | 'belief'>> {
  text: string;
  /** Now, unless given. */
  at?: string | number | Date;
  origin?: Origin;
  /** Only the owner, unless given or inherited. */
  audience?: Audience;
  /** The records that it derives from, whose origin and audience it inherits. */
  from?: readonly Stamped[];
}

export interface Memory {
  remember(experience: Experience): Episode;
  /** Best first. Relevance leads, strength breaks near-ties, and looking changes nothing. */
  recall(query: string, options?: RecallOptions): Promise<Episode[]>;
  get(id: string): Episode | undefined;
  /** The latest episodes that this listener may hear, oldest first. */
  recent(count: number, listener: Audience): Episode[];
  /** Strengthens episodes that have been of use. */
  rehearse(ids: readonly string[]): void;
  strength(episode: Episode): number;
  /** Puts another ranking behind `recall`. */
  use(recaller: Recaller): Undo;
  /** The episodes that no dream has gone over. */
  fresh(): Episode[];
  /** A night's work on the episodes, of which those in `keep` mattered. */
  consolidate(keep: readonly string[]): Consolidation;
  /** Whoever keeps records that derive from others joins these, so that `forget` reaches them. */
  holders: Registry<Holder>;
  /** The start of an id is enough. */
  forget(id: string, options?: { preview?: boolean }): Forgotten[];
}

declare module '../../kernel.ts' {
  interface Services {
    memory: Memory;
  }
}

const MAX_TEXT_LENGTH = 20_000;

const STAMP = {
  origin: s.choice(ORIGINS),
  audience: s.string({
    pattern: '^(public|owner|[^:]+:.+)$',
    description: '"public", "owner" or "channel:id"',
  }),
};

const EXPERIENCE: s.Schema = {
  type: 'object',
  required: ['text'],
  properties: {
    ...STAMP,
    text: s.string({ minLength: 1, description: 'some text' }),
    who: s.string(),
    url: s.url(),
    salience: s.number(),
    from: s.array(s.object({ id: s.string(), ...STAMP }, { description: 'a record' })),
  },
};

/** An episode and its repeats are one record, under any of their ids. */
function heldOf({ id, text, belief, from = [], repeats = [] }: Episode): Held[] {
  const others = repeats.map((repeat) => ({ id: repeat.id, text: '', from: [id] }));
  return [
    { id, text, partOf: belief, from: [...from, ...others.map((other) => other.id)] },
    ...others,
  ];
}

export const name = 'memory';
export const inject = ['config', 'store', 'time', 'dice', 'net', 'health', 'requests'];

export function apply(ctx: Context) {
  const { time } = ctx;
  const episodes = createEpisodes(ctx);
  const { use, recall } = createRecall(ctx, episodes);
  const holders = createRegistry<Holder>(ctx, 'holder', { methods: ['records', 'remove'] });

  function timeOf(at: Experience['at']): string {
    if (at === undefined || at === null) return time.iso();

    const instant = new Date(at).getTime();
    if (Number.isNaN(instant)) throw new Fault('usage', `"${at}" is not an ISO 8601 time.`);
    const isWhole = typeof at === 'string' && /^\d{4}-.*T.*(?:Z|[+-]\d\d:\d\d)$/.test(at);
    return isWhole ? at : time.iso(instant);
  }

  function remember(experience: Experience): Episode {
    const [error] = validate(EXPERIENCE, experience).errors;
    if (error) throw new Fault('usage', `This cannot be remembered: ${error}.`);

    const { text, at, who, url, belief, salience = 0.5, from = [], origin = 'self' } = experience;
    const { audience = from.length > 0 ? PUBLIC : OWNER } = experience;

    if (text.length > MAX_TEXT_LENGTH) {
      const message = `The episode has ${text.length} characters; the limit is ${MAX_TEXT_LENGTH}.`;
      throw new Fault('usage', message);
    }

    const episode: Episode = {
      id: ctx.dice.id(),
      at: timeOf(at),
      text,
      ...(who && { who }),
      salience: round(clamp(salience)),
      // It names its grandparents too, since a parent may fade.
      ...inherit(from, { origin, audience, from: from.flatMap((parent) => parent.from ?? []) }),
      ...(url && { url }),
      ...(belief && { belief }),
    };
    episodes.add(episode);
    return episode;
  }

  holders(ctx).define({
    name: 'episode',
    records: () => episodes.all().flatMap(heldOf),
    remove: (gone) => episodes.rewrite((episode) => (gone.has(episode.id) ? undefined : episode)),
  });

  function heldByOthers(): Held[] {
    const others = holders(ctx)
      .all()
      .filter((holder) => holder.name !== 'episode');
    return others.flatMap((holder) => [...holder.records()]);
  }

  function night(keep: readonly string[]): Consolidation {
    const counts = consolidate(episodes, keep, time);
    thinRepeats(episodes, heldByOthers);
    return counts;
  }

  const forgetById = (id: string, options = {}) => forget(holders(ctx).all(), id, options);
  ctx.requests.define({ name: 'forget', run: ({ id = '' }) => forgetById(id) });

  ctx.provide('memory', (owner) => ({
    remember,
    recall,
    get: episodes.get,
    recent: episodes.recent,
    rehearse: episodes.use,
    strength: (episode) => strengthOf(episode, time.now()),
    use: (recaller) => use(owner, recaller),
    fresh: () => episodes.all().filter(({ dreamt }) => !dreamt),
    consolidate: night,
    holders: holders(owner),
    forget: forgetById,
  }));
}
