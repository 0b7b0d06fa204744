// The simulated model's facts about a person, and its portrait of them.
import type { Context } from '../../kernel.ts';
import { dataFor } from '../data/index.ts';
import { type Answers, itemNumber } from './material.ts';

const MAX_PORTRAYED = 3;

/** The stock facts that these messages tell. */
export function factsIn({ persona }: Context, messages: readonly string[]) {
  const { facts } = dataFor(persona).people;
  return facts.filter(({ cue }) => messages.some((message) => cue.test(message)));
}

export function peopleAnswers(ctx: Context): Answers {
  const { join, sentence } = ctx.persona.locale.story;
  const { facts, portraitOpening } = dataFor(ctx.persona).people;
  const factOn = (line: string) => facts.find(({ text }) => line.includes(text));

  return {
    facts: (material) => ({
      facts: factsIn(ctx, material('message')).map(({ text }) => ({ text })),
    }),

    portrait(material) {
      const fresh = material('new');
      const known = [...material('known'), ...fresh].flatMap((line) => factOn(line)?.text ?? []);

      return {
        portrait: join([portraitOpening, ...known.slice(-MAX_PORTRAYED).map(sentence)]),
        words: fresh.map((line) => ({ fact: itemNumber(line), words: factOn(line)?.words ?? '' })),
      };
    },
  };
}
