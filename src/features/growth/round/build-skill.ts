// Has the model write a skill. Code writes its front matter, so the act that it steers is the task's.
import type { Context } from '../../../kernel.ts';
import { addressesIn } from '../../../lib/address.ts';
import { Fault } from '../../../lib/fault.ts';
import * as s from '../../../lib/schema.ts';
import { oneLine, plain } from '../../../lib/text.ts';
import { skillText } from '../../../parsers/skill.ts';
import { GROWTH_ACT, SKILL_FILE } from '../state.ts';
import type { Attempt, Job } from './builder.ts';
import { askForWork } from './repairs.ts';

/** The acts for which it may write a skill. One for growth goes to the owner as a patch. */
export const SKILLED_ACTS = [
  ...['orient', 'browse', 'search', 'read', 'wander', 'dig', 'pursue', 'ponder', 'reconcile'],
  ...['journal', 'dream', 'reply', 'reach_out', 'speak_out', GROWTH_ACT],
];

/** In characters. It goes into every prompt of its act. */
const MAX_BODY_LENGTH = 1200;

export function skillBuilder(ctx: Context, { task, before }: Job): Attempt {
  const prompt = ctx.persona.locale.growthPrompts.skill;
  const { name, act } = task;

  return async (failure) => {
    if (act === 'none') throw new Fault('given-up', 'The task names no act for the skill.');

    const request = {
      name: 'build-skill',
      system: ctx.voice.opening(),
      text: prompt.text(act),
      schema: s.object({
        description: s.words(300, prompt.description),
        when: s.array(s.string({ maxLength: 40 }), { maxItems: 8, description: prompt.when }),
        body: s.words(MAX_BODY_LENGTH, prompt.body),
      }),
      material: { task: `${task.purpose}\n${task.design}`, skill: before[SKILL_FILE] ?? '' },
      mayOmit: ['when'],
      maxTokens: 800,
    };
    const { description, when, body } = await askForWork(ctx, request, failure);
    if (addressesIn(body).length > 0) throw new Fault('gate', 'A skill may hold no web address.');

    const skill = {
      name,
      description: oneLine(description),
      acts: [act],
      when: when.map(oneLine),
      body: plain(body),
    };
    const proof = 'No gate can test words in a prompt. Its use is counted after a week.';
    return { files: { [SKILL_FILE]: skillText(skill) }, proof, act };
  };
}
