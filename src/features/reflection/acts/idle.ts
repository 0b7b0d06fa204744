// idle: does nothing. It costs nothing, so it is always available.

import type { Context } from '../../../kernel.ts';
import { createDraw } from '../../../lib/deck.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';

export function idle({ persona, story, dice }: Context): Act {
  const draw = createDraw(dice);

  function run(): Outcome {
    // Several idle steps in a row share one story line.
    const wasIdle = story.recent(1)[0]?.kind === 'idle';
    const line = wasIdle ? undefined : draw(persona.locale.story.idled);
    return { ok: true, story: line, satisfies: { rest: 0.12 }, affect: 'calm' };
  }

  return { name: 'idle', drive: 'rest', cost: 'free', run };
}
