// The second step of a round: the model plans what to grow, and whether to ask for help.
import type { Context } from '../../../kernel.ts';
import { addressesIn, isLocal } from '../../../lib/address.ts';
import * as s from '../../../lib/schema.ts';
import { grownPlugins, runningVersion } from '../queries.ts';
import { GROWN_KINDS, type GrownKind, type Round, type Wish } from '../state.ts';
import { unreadablePages } from '../triggers.ts';
import { declinedSchema, normaliseName, wishChoice, wishWithNumber } from './answers.ts';
import { roundIdentity } from './assess.ts';
import { SKILLED_ACTS } from './build-skill.ts';
import { OWNER_FILES, settingsMaterial } from './help-requests.ts';
import { type Material, visibleActs } from './material.ts';

/** Something to grow or to change. */
export interface Task {
  name: string;
  kind: GrownKind;
  purpose: string;
  design: string;
  /** The address for a sense or a reader, and the act for a skill. Otherwise "none". */
  page: string;
  act: string;
  wish?: string;
}

export const MAX_TASKS = 3;
const MAX_PAGES = 12;

/** The model chooses among these, so it cannot have any other address fetched. Only the owner may name a local one. */
function pagesFor(ctx: Context, wishes: readonly Wish[], { isPublic }: Round): string[] {
  const wished = wishes.flatMap(({ text, by }) =>
    addressesIn(text).filter((url) => by === 'owner' || !isLocal(new URL(url))),
  );
  const versions = grownPlugins(ctx.store).flatMap((grown) => runningVersion(grown) ?? []);
  const known = versions.flatMap(
    (version) => ((version.isPublic || !isPublic) && version.url) || [],
  );

  return [...new Set([...wished, ...unreadablePages(ctx), ...known])].slice(0, MAX_PAGES);
}

export async function plan(
  ctx: Context,
  round: Round,
  material: Material,
  wishes: readonly Wish[],
) {
  const prompt = ctx.persona.locale.growthPrompts.plan;
  const pages = pagesFor(ctx, wishes, round);

  const task = s.object(
    {
      name: s.string({ minLength: 1 }),
      kind: s.choice(GROWN_KINDS),
      purpose: s.words(200, prompt.purpose),
      design: s.words(600, prompt.design),
      page: s.choice(['none', ...pages]),
      act: s.choice(['none', ...SKILLED_ACTS]),
      wish: wishChoice(wishes),
    },
    { description: prompt.task(SKILLED_ACTS) },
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

  const answer = await ctx.engine.ask({
    name: 'plan',
    tier: 'deep',
    system: await roundIdentity(ctx, round),
    text: prompt.text,
    material: {
      ...settingsMaterial(ctx, round),
      assessment: round.assessment ?? '',
      grown: material.grown,
      wishes: material.wishes,
      pages,
      'acts-i-have': visibleActs(ctx, round).join(', '),
    },
    schema: s.object({
      tasks: s.array(task, { maxItems: MAX_TASKS, description: prompt.tasks }),
      help: s.array(helpRequest, { maxItems: 1, description: prompt.help }),
      declined: declinedSchema(ctx, wishes),
    }),
    mayOmit: ['kind', 'page', 'act', 'wish', 'declined'],
    maxTokens: 1600,
  });

  const tasks = answer.tasks.map(
    (one): Task => ({
      ...one,
      name: normaliseName(one.name),
      wish: wishWithNumber(wishes, one.wish),
    }),
  );
  return { ...answer, tasks };
}
