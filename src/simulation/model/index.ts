// The simulated model, which answers the built-in prompts for the offline backend. Like a real
// model it sees only the prompt: it recognises what a page claims, but does not know what is true.
import type { Context } from '../../kernel.ts';
import type { Schema } from '../../lib/schema.ts';
import { simplestValue } from '../../lib/simplest-value.ts';
import { isRecord } from '../../lib/validate.ts';
import { LORE } from '../facts.ts';
import { conversationAnswers } from './conversation.ts';
import { createFactMatcher } from './fact-matcher.ts';
import { materialIn } from './material.ts';
import { readingAnswers } from './reading.ts';
import { reflectionAnswers } from './reflection.ts';

/**
 * Gives each missing required field its simplest value, in place and at any depth, so that adding
 * a field to a prompt's schema does not break the simulation.
 */
function fillRequiredFields(schema: Schema, value: unknown): void {
  if (Array.isArray(value)) {
    for (const item of value) fillRequiredFields(schema.items ?? {}, item);
  }
  if (!isRecord(value)) return;

  for (const [key, field] of Object.entries(schema.properties ?? {})) {
    if (value[key] !== undefined) {
      fillRequiredFields(field, value[key]);
    } else if (schema.required?.includes(key)) {
      value[key] = field.default ?? simplestValue(field);
    }
  }
}

export const name = 'offline';
export const inject = ['persona', 'dice'];

export function apply(ctx: Context) {
  const matcher = createFactMatcher(ctx.persona.pick(LORE).facts);
  const answers = new Map(
    Object.entries({
      ...readingAnswers(ctx, matcher),
      ...reflectionAnswers(ctx, matcher),
      ...conversationAnswers(ctx, matcher),
    }),
  );

  ctx.on('offline/answer', ({ name: prompt, text, schema }) => {
    const answer = answers.get(prompt)?.(materialIn(text));
    fillRequiredFields(schema, answer);
    return answer;
  });
}
