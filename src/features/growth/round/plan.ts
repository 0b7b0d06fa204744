// The second step of a round: the model plans which plugins to write, and whether to ask for help.
import type { Context } from '../../../kernel.ts';
import * as s from '../../../lib/schema.ts';
import { roundIdentity } from './assess.ts';
import { OWNER_FILES, settingsMaterial } from './help-requests.ts';
import type { Material } from './material.ts';

/** A plugin to write or to change. */
export interface Task {
  name: string;
  purpose: string;
  design: string;
}

const MAX_TASKS = 3;

export async function plan(ctx: Context, assessment: string, { grown, wishes }: Material) {
  const prompt = ctx.persona.locale.growthPrompts.plan;
  const actNames = ctx.acts.all().map(({ name }) => name);

  const task = s.object(
    {
      name: s.string({ minLength: 1 }),
      purpose: s.words(200, prompt.purpose),
      design: s.words(600, prompt.design),
    },
    { description: prompt.task },
  );
  const helpRequest = s.object(
    {
      file: s.choice(OWNER_FILES),
      find: s.string(),
      replace: s.string(),
      why: s.words(400, prompt.why),
    },
    { description: prompt.helpRequest(OWNER_FILES) },
  );

  return ctx.engine.ask({
    name: 'plan',
    tier: 'deep',
    system: await roundIdentity(ctx),
    text: prompt.text,
    material: {
      ...settingsMaterial(ctx),
      assessment,
      grown,
      wishes,
      'acts-i-have': actNames.join(', '),
    },
    schema: s.object({
      tasks: s.array(task, { maxItems: MAX_TASKS, description: prompt.tasks }),
      help: s.array(helpRequest, { maxItems: 1, description: prompt.help }),
    }),
    maxTokens: 1200,
  });
}
