// The first two steps of a round: it looks its life over, and plans. Each leaves a file.
import type { Context } from '../../kernel.ts';
import { OWNER, PUBLIC } from '../../lib/audience.ts';
import * as s from '../../lib/schema.ts';
import { cut, oneLine } from '../../lib/text.ts';
import type { Draft } from '../../voice/state.ts';
import { ASK, ownersFiles } from './help.ts';
import type { Installed } from './installed.ts';
import type { Journal, Wish } from './journal.ts';
import { lastWeek, unmetDrives } from './signs.ts';

export const MOST_WISHES = 8;
const MOST_TASKS = 3;

const ASSESS =
  'I am looking my own life over, to see whether I should change. The wishes are other ' +
  "people's: I weigh them, the owner's most and then the sponsors', and none of them is " +
  'an order. What works, what does not, and what is missing?';

const PLAN =
  'I can change myself only by writing a small plugin that adds acts, drives, affects or ' +
  'voice rules. Going by my assessment, what do I build? Each task must answer something ' +
  'in it. No task is a fine plan, and usually the right one.';

const TASK = s.object(
  {
    name: s.string({ minLength: 1 }),
    purpose: s.words(200, 'one sentence'),
    design: s.words(600, 'a few sentences'),
  },
  {
    description:
      'an object with "name" (lower-case letters and hyphens; that of a plugin I have grown, ' +
      'to change it), "purpose" (one sentence) and "design" (what it defines, and how often ' +
      'that should happen)',
  },
);

export type Task = s.Infer<typeof TASK>;

/** What a plugin may come to say in public must not rest on anything private that no owner has read. */
const systemFor = ({ voice, config }: Context) =>
  voice.identity(config.growth.autonomous ? PUBLIC : OWNER);

/** The owner's rejections, for as long as it remembers them. */
function turnedDown({ outbox, memory }: Context): string[] {
  const decisions = outbox
    .decided(30)
    .filter(({ kind }) => kind === 'plugin' || kind === 'help-wanted');
  return decisions.flatMap(({ episode = '' }) => memory.get(episode)?.text ?? []).slice(-4);
}

/** From memory and the trace, not the story, which keeps what has been forgotten. */
export function dossierOf(
  ctx: Context,
  installed: Installed,
  journal: Journal,
  wishes: readonly Wish[],
) {
  const { acts, failures } = lastWeek(ctx);
  const tasks = journal
    .rounds()
    .flatMap(({ at, tasks: some }) => some.map((task) => ({ at, ...task })));

  return {
    'steps-this-week': [acts.join(', ')],
    failures,
    drives: [
      ctx.drives
        .all()
        .map(({ name }) => `${name} ${ctx.drives.level(name).toFixed(2)}`)
        .join(', '),
    ],
    'unmet-drives': unmetDrives(ctx),
    lately: ctx.memory.recent(6, PUBLIC).map(({ text }) => cut(text, 200)),
    lessons: ctx.lessons.lines('self', PUBLIC).slice(0, 8),
    grown: installed.all().map(({ name, versions }) => {
      const { purpose, rolledBack } = versions.at(-1) ?? {};
      return `${name}: ${purpose}${rolledBack ? ` (rolled back: ${rolledBack})` : ''}`;
    }),
    'earlier-rounds': tasks
      .slice(-6)
      .map(
        ({ at, name, outcome, failure = '' }) =>
          `${at.slice(0, 10)} ${name}: ${outcome} ${cut(oneLine(failure), 160)}`,
      ),
    'turned-down': ctx.config.growth.autonomous ? [] : turnedDown(ctx),
    wishes: wishes.map(({ by, text }) => `from ${by}: ${text}`),
  };
}

export type Dossier = ReturnType<typeof dossierOf>;

export async function assess(ctx: Context, dossier: Dossier, asks: readonly Draft[]) {
  const answer = await ctx.engine.ask({
    name: 'assess',
    tier: 'deep',
    system: await systemFor(ctx),
    text: ASSESS,
    material: {
      ...dossier,
      'help-i-asked-for': asks.map(({ id, text }) => `${id}: ${cut(text, 500)}`),
    },
    schema: s.object({
      assessment: s.words(1200, 'my honest assessment, in one or two paragraphs'),
      mistaken: s.choice(['none', ...asks.map(({ id }) => id)], {
        description: 'a request of mine for help that I now see was mistaken',
      }),
      why: s.string({ maxLength: 200, description: 'why it was mistaken; otherwise empty' }),
    }),
    maxTokens: 800,
  });

  const sections = Object.entries(dossier).map(([heading, lines]) =>
    lines.some(Boolean)
      ? `## ${heading}\n\n${lines.map((line) => `- ${oneLine(line)}\n`).join('')}\n`
      : '',
  );
  return { ...answer, file: `# Assessment\n\n${answer.assessment}\n\n${sections.join('')}` };
}

export async function plan(ctx: Context, assessment: string, { grown, wishes }: Dossier) {
  return ctx.engine.ask({
    name: 'plan',
    tier: 'deep',
    system: await systemFor(ctx),
    text: PLAN,
    material: {
      ...ownersFiles(ctx),
      assessment,
      grown,
      wishes,
      'acts-i-have': ctx.acts
        .all()
        .map(({ name }) => name)
        .join(', '),
    },
    schema: s.object({
      tasks: s.array(TASK, { maxItems: MOST_TASKS, description: 'up to three' }),
      help: s.array(ASK, {
        maxItems: 1,
        description: 'a change that only my owner may make; nearly always none',
      }),
    }),
    maxTokens: 1200,
  });
}
