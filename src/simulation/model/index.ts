// The offline model's answers to the built-in prompts. It sees only the prompt, as a model would:
// it can tell what a page claims, and has no idea what is true.
import type { Context } from '../../kernel.ts';
import { LORE } from '../facts.ts';
import { createReader } from './reader.ts';
import { readingAnswers } from './reading.ts';
import { talkingAnswers } from './talking.ts';
import { thinkingAnswers } from './thinking.ts';

function linesWithin(tag: string, text: string): string[] {
  const opening = `<${tag}>\n`;
  const start = text.indexOf(opening);
  if (start < 0) return [];

  return text.slice(start + opening.length, text.indexOf(`\n</${tag}>`, start)).split('\n');
}

export const name = 'offline';
export const inject = ['persona', 'dice'];

export function apply(ctx: Context) {
  const reader = createReader(ctx.persona.pick(LORE));
  const families = [readingAnswers, thinkingAnswers, talkingAnswers];
  const answers = new Map(families.flatMap((family) => Object.entries(family(ctx, reader))));

  ctx.on('offline/answer', ({ name: prompt, text }) => {
    return answers.get(prompt)?.((tag) => linesWithin(tag, text));
  });
}
