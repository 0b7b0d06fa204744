// Builds the simulated model's answer to a prompt, and fits it to the prompt's schema.
import type { Context } from '../../kernel.ts';
import type { Schema } from '../../lib/schema.ts';
import { simplestValue } from '../../lib/simplest-value.ts';
import { isRecord } from '../../lib/validate.ts';
import type { BackendRequest } from '../../model/types.ts';
import { WEB_CONTENT } from '../facts.ts';
import { conversationAnswers } from './conversation.ts';
import { createFactMatcher } from './fact-matcher.ts';
import { folderAnswers } from './folders.ts';
import { letterAnswers } from './letter.ts';
import { materialIn } from './material.ts';
import { peopleAnswers } from './people.ts';
import { readingAnswers } from './reading.ts';
import { reflectionAnswers } from './reflection.ts';
import { speakingAnswers } from './speaking.ts';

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

/** Returns a function that answers a built-in prompt, and returns undefined for any other. */
export function createAnswerer(ctx: Context) {
  const matcher = createFactMatcher(ctx.persona.pick(WEB_CONTENT).facts);
  const answers = new Map(
    Object.entries({
      ...readingAnswers(ctx, matcher),
      ...reflectionAnswers(ctx, matcher),
      ...conversationAnswers(ctx, matcher),
      ...folderAnswers,
      ...letterAnswers,
      ...peopleAnswers(ctx),
      ...speakingAnswers(ctx, matcher),
    }),
  );

  return (request: BackendRequest) => {
    const answer = answers.get(request.name)?.(materialIn(request));
    fillRequiredFields(request.schema, answer);
    return answer;
  };
}
