// The offline model's answers to the built-in prompts. It sees only the prompt, as a model would:
// it can tell what a page claims, and has no idea what is true.
import type { Context } from '../../kernel.ts';
import { LORE } from '../facts.ts';
import { createReader, type Quoted } from './reader.ts';
import { readingAnswers } from './reading.ts';
import { talkingAnswers } from './talking.ts';
import { thinkingAnswers } from './thinking.ts';

export const name = 'offline';
export const inject = ['persona', 'dice'];

export function apply(ctx: Context) {
  const reader = createReader(ctx.persona.pick(LORE));
  const families = [readingAnswers, thinkingAnswers, talkingAnswers];
  const answers = new Map(families.flatMap((family) => Object.entries(family(ctx, reader))));

  ctx.on('offline/answer', ({ name: prompt, text }) => {
    const quoted: Quoted = (tag) =>
      text.split(`<${tag}>\n`)[1]?.split(`\n</${tag}>`)[0]?.split('\n') ?? [];
    return answers.get(prompt)?.(quoted);
  });
}
