// greet: sends the persona's `greeting.md` as its first message to the owner. It calls no model.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { leakIn, saysSomething } from '../../../lib/leaks.ts';
import { GREETING } from '../../../lib/persona-files.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { expandMacros } from '../../../parsers/macros.ts';
import { saidLine } from '../material.ts';

export function greet(ctx: Context): Act {
  const { persona, people } = ctx;

  function due() {
    const { exchanges, wroteAt } = people.get(OWNER);
    if (exchanges > 0 || wroteAt) return undefined;

    // It is due at time 0, so that it comes before the answer to a message that waits.
    const greeting = persona.text(GREETING);
    return saysSomething(greeting) && !leakIn(greeting) ? 0 : undefined;
  }

  async function run(): Promise<Outcome> {
    const names = { char: persona.name, user: persona.owner ?? persona.locale.init.card.you };
    const text = expandMacros(persona.text(GREETING), {
      ...names,
      roll: ctx.dice.roll,
      chat: OWNER,
    });

    ctx.outlets.send({ to: OWNER, text, isAwaited: true });
    people.wroteFirstTo(OWNER);
    return { ok: true, story: saidLine(ctx, OWNER, text) };
  }

  return { name: 'greet', cost: 'free', due, run };
}
