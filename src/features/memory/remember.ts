// Validates what a caller wants remembered, and stamps it as an episode.
import type { Context } from '../../kernel.ts';
import { type Audience, OWNER, PUBLIC } from '../../lib/audience.ts';
import { Fault } from '../../lib/fault.ts';
import { clamp, round } from '../../lib/math.ts';
import { inherit, ORIGINS, type Origin, type Stamped } from '../../lib/origin.ts';
import * as s from '../../lib/schema.ts';
import { isTime } from '../../lib/shape.ts';
import { validate } from '../../lib/validate.ts';
import { type Episode, MAX_EPISODE_LENGTH } from './state.ts';

export interface Experience
  extends Partial<
    Pick<Episode, 'who' | 'salience' | 'url' | 'belief' | 'isNews' | 'isConfidential'>
  > {
  text: string;
  /** The default is now. */
  at?: string | number | Date;
  origin?: Origin;
  /** The default is the audience of `from`, or else the owner. */
  audience?: Audience;
  /** The records that it derives from. It inherits their origin and audience. */
  from?: readonly Stamped[];
}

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
    belief: s.string(),
    url: s.url(),
    salience: s.number(),
    from: s.array(s.object({ id: s.string(), ...STAMP }, { description: 'a record' })),
  },
};

const ISO_WITH_OFFSET = /^\d{4}-.*T.*(?:Z|[+-]\d\d:\d\d)$/;

function isoTimeOf({ time }: Context, at: Experience['at']): string {
  if (at === undefined || at === null) return time.iso();

  const instant = new Date(at).getTime();
  if (!isTime(new Date(instant).toJSON()))
    throw new Fault('usage', `"${at}" is not an ISO 8601 time.`);
  return typeof at === 'string' && ISO_WITH_OFFSET.test(at) && isTime(at) ? at : time.iso(instant);
}

export function episodeOf(ctx: Context, experience: Experience): Episode {
  const [error] = validate(EXPERIENCE, experience).errors;
  if (error) throw new Fault('usage', `This cannot be remembered: ${error}.`);

  const { text, at, who, url, belief, salience = 0.5, from = [], origin = 'self' } = experience;
  const { audience = from.length > 0 ? PUBLIC : OWNER } = experience;

  if (text.length > MAX_EPISODE_LENGTH) {
    const message = `The episode has ${text.length} characters; the limit is ${MAX_EPISODE_LENGTH}.`;
    throw new Fault('usage', message);
  }

  // Erasure must still find this episode after a parent has faded, so it lists their parents too.
  const grandparents = from.flatMap((parent) => parent.from ?? []);

  return {
    id: ctx.dice.id(),
    at: isoTimeOf(ctx, at),
    text: ctx.net.scrubProse?.(text) ?? text,
    ...(who && { who }),
    salience: round(clamp(salience)),
    ...inherit(from, { origin, audience, from: grandparents }),
    ...(url && { url: ctx.net.scrubProse?.(url) ?? url }),
    ...(belief && { belief }),
    ...(experience.isNews && { isNews: true }),
    ...(experience.isConfidential && { isConfidential: true }),
  };
}
