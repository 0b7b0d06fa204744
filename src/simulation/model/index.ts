// The simulated model, which answers the built-in prompts for the offline backend. Like a real
// model it sees only the prompt: it recognises what a page claims, but does not know what is true.
import type { Context } from '../../kernel.ts';
import type { createAnswerer } from './answers.ts';

export const name = 'offline';
export const inject = ['persona', 'dice'];

export function apply(ctx: Context) {
  let answer: ReturnType<typeof createAnswerer> | undefined;

  ctx.on('offline/answer', async (request) => {
    // Imported on first use, so that a life with a real model never loads the simulation's text.
    answer ??= (await import('./answers.ts')).createAnswerer(ctx);
    return answer(request);
  });
}
