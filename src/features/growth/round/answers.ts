// How a plan refers to wishes, and how the sources of those wishes are told what came of them.
import type { Context } from '../../../kernel.ts';
import * as s from '../../../lib/schema.ts';
import type { Wish } from '../state.ts';
import type { RoundContext } from './context.ts';

/** A wish that the plan turned down, by its number. */
export interface Declined {
  wish: string;
  why: string;
}

/** The wishes are numbered from 1 in the material. */
export const wishChoice = (wishes: readonly Wish[]) =>
  s.choice(['none', ...wishes.map((_, index) => `${index + 1}`)]);

export const wishWithNumber = (wishes: readonly Wish[], number: string) =>
  wishes[Number(number) - 1]?.id;

export function declinedSchema({ persona }: Context, wishes: readonly Wish[]) {
  const prompt = persona.locale.growthPrompts.plan;
  const declined = s.object(
    { wish: wishChoice(wishes), why: s.string({ maxLength: 400 }) },
    { description: prompt.declinedWish },
  );
  return s.array(declined, { description: prompt.declined });
}

/** A task's name is the model's, so it is made fit for a file or a branch. */
export const normaliseName = (name: string) =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');

/** Code says what happened. The model's words are used only if nothing private went into the round. */
export async function answerWishes(
  ctx: Context,
  current: RoundContext,
  wishes: readonly Wish[],
  declined: readonly Declined[],
) {
  const { round, runner } = current;
  const say = ctx.persona.locale.growth.issues;
  const ifPublic = (words = '') => (round.isPublic ? words : '');

  for (const { id } of wishes.filter((wish) => wish.source)) {
    const tasks = round.tasks.filter(({ wish }) => wish === id);
    const refusal = declined.find(({ wish }) => wishWithNumber(wishes, wish) === id);

    const paragraphs =
      tasks.length > 0
        ? tasks.flatMap(({ outcome, purpose }) => [say.outcomes[outcome], ifPublic(purpose)])
        : [say.declined, ifPublic(refusal?.why)];
    await runner.request('answer-wish', {
      wish: id,
      text: [...paragraphs, say.signature(ctx.persona.name)].filter(Boolean).join('\n\n'),
    });
  }
}
