// It does nothing, which costs nothing.
import type { Context } from '../kernel.ts';
import type { Act, Outcome } from './acts.ts';

export function idle({ persona, story, dice }: Context): Act {
  function run(): Outcome {
    // A long stare is one line of the story, however many steps it takes.
    const goesOn = story.recent(1)[0]?.kind === 'idle';
    const line = goesOn ? undefined : dice.pick(persona.words.idled);
    return { ok: true, story: line, satisfies: { rest: 0.12 }, affect: 'calm' };
  }

  return { name: 'idle', drive: 'rest', cost: 'free', run };
}
