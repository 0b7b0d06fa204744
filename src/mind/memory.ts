// Episodic memory: a line for each thing that happened to it.
import type { Context } from '../kernel.ts';
import { type Audience, mayHear, OWNER } from '../lib/audience.ts';
import { Fault } from '../lib/fault.ts';
import { clamp, decay, round, top } from '../lib/math.ts';
import { cut } from '../lib/text.ts';
import { DAY } from '../lib/units.ts';

export interface Episode {
  id: string;
  at: string;
  text: string;
  who?: string;
  /** How deep a mark it left, from 0 to 1. */
  salience: number;
  audience: Audience;
  /** The page that it came from. */
  url?: string;
}

export interface Memory {
  /** Unless told otherwise it happened now, and only the owner may hear of it. */
  remember(episode: Pick<Episode, 'text'> & Partial<Omit<Episode, 'id'>>): Episode;
  /** The latest episodes that this listener may hear, oldest first. */
  recent(count: number, listener: Audience): Episode[];
}

declare module '../kernel.ts' {
  interface Services {
    memory: Memory;
  }
}

const FILE = 'episodes.jsonl';
const MAX_TEXT = 4000;
/** Past this many, the faintest fifth is let go. */
const MAX_EPISODES = 5000;
const HALF_LIFE = 30 * DAY;

export const name = 'memory';
export const inject = ['store', 'time', 'dice'];

export function apply(ctx: Context) {
  const { store, time } = ctx;
  const log = store.log<Episode>(FILE);
  let loaded: Episode[] | undefined;

  function episodes(): Episode[] {
    loaded ??= log.tail(MAX_EPISODES);
    return loaded;
  }

  function forgetFaintest() {
    const strength = ({ at, salience }: Episode) =>
      salience * decay(time.now() - Date.parse(at), HALF_LIFE);
    const kept = new Set(top(episodes(), MAX_EPISODES * 0.8, strength));

    loaded = episodes().filter((episode) => kept.has(episode));
    store.write(FILE, loaded.map((episode) => `${JSON.stringify(episode)}\n`).join(''));
  }

  const memory: Memory = {
    remember({ text, at = time.iso(), who, salience = 0.5, audience = OWNER, url }) {
      if (typeof text !== 'string' || !text.trim()) {
        throw new Fault('usage', 'An episode needs some text.');
      }
      if (Number.isNaN(Date.parse(at))) {
        throw new Fault('usage', `"${at}" is not an ISO 8601 time.`);
      }

      const episode = {
        id: ctx.dice.id(),
        at,
        text: cut(text, MAX_TEXT),
        who,
        salience: round(clamp(salience)),
        audience,
        url,
      };
      const known = episodes();
      log.append(episode);
      if (known.push(episode) >= MAX_EPISODES) forgetFaintest();
      return episode;
    },

    recent: (count, listener) =>
      episodes()
        .filter((episode) => mayHear(listener, episode.audience))
        .slice(-count),
  };
  ctx.provide('memory', () => memory);
}
