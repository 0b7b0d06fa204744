// The act of doing nothing. It costs nothing, so it is always available.
import type { Context } from '../kernel.ts';
import type { Outcome } from './acts.ts';

export const name = 'idle';
export const inject = ['persona', 'story', 'dice', 'acts'];

export function apply({ persona, story, dice, acts }: Context) {
  function run(): Outcome {
    // Several idle steps in a row share one story line.
    const wasIdle = story.recent(1)[0]?.kind === 'idle';
    const line = wasIdle ? undefined : dice.pick(persona.locale.story.idled);
    return { ok: true, story: line, satisfies: { rest: 0.12 }, affect: 'calm' };
  }

  acts.define({ name: 'idle', drive: 'rest', cost: 'free', run });
}
