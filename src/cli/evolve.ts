// `hh evolve`: runs a round of growth, adds a wish for one, or lists or rolls back what was grown.
import { resolve } from 'node:path';
import type { App, PluginStatus } from '../boot.ts';
import { allRounds, GROWTH_ACT, grownPlugins, openWishes } from '../features/growth/queries.ts';
import type { Runner } from '../features/growth/round/context.ts';
import type { Grown } from '../features/growth/state.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { PACKAGE_ROOT } from '../lib/package.ts';
import { t } from '../lib/translate.ts';
import { askLife } from './ask.ts';
import type { Input } from './commands.ts';
import {
  formatGrown,
  formatRollback,
  formatRound,
  formatSkills,
  formatWishes,
} from './evolve-report.ts';
import { withService } from './open.ts';
import { paragraphs, print, show, warn } from './print.ts';

/** `--list` prints this many rounds. With `--json` it prints all. */
const ROUNDS_SHOWN = 10;

function list({ flags }: Input, { store, growth, persona, acts: allActs }: App) {
  const plugins = grownPlugins(store);
  const rounds = allRounds(store);
  const skills = growth.skills().map(({ name, acts, isGrown }) => ({ name, acts, isGrown }));

  const wishes = [
    ...openWishes(store),
    ...openWishes(store, true).filter((one) => one.isForSource),
  ];
  const isAct = (name: string) => name === GROWTH_ACT || allActs.get(name) !== undefined;

  show(flags.json, { plugins, rounds, skills, wishes }, () => {
    const parts = [
      ...plugins.map(formatGrown),
      formatSkills(skills, isAct),
      ...rounds.slice(-ROUNDS_SHOWN).map((round) => formatRound(round, persona.locale)),
      formatWishes(wishes),
    ];
    return paragraphs(...parts) || t`It has grown nothing, and has had no round.`;
  });
}

function addWish({ flags }: Input, { growth, config }: App, text: string) {
  if (flags.source) {
    growth.wishForSource(text);
    const filed = t`Filed for the next "hh evolve --source". Such a wish is public: "hh publish" may show it.`;
    return show(flags.json, { filed: text }, () => filed);
  }

  growth.wish(text);
  const next = config.growth.enabled ? t`It will start one by itself` : t`Run one with "hh evolve"`;
  show(flags.json, { filed: text }, () => t`Filed for the next round. ${next}.`);
}

function runnerFor(input: Input, { config, world }: App, plugins: PluginStatus[]): Runner {
  const { json, source, checkout = PACKAGE_ROOT } = input.flags;
  const notGrown = plugins.filter(({ file }) => !file?.startsWith(config.paths.grown));

  return {
    takenNames: notGrown.map(({ name }) => name),
    progress: json ? () => {} : print,
    checkout: source ? resolve(`${checkout}`) : undefined,
    needsWish: Boolean(input.flags['if-wished']),

    async fetch(...request) {
      if (!world) throw new Fault('blocked', t`No plugin provides "${'world'}". See "hh plugins".`);
      return world.fetch(...request);
    },

    // After a timeout the request is still in the daemon's queue, so the round goes on.
    request: (name, args) =>
      askLife(input, name, args).catch((error: unknown) => {
        if (codeOf(error) !== 'timeout') throw error;
        warn(t`The daemon is busy, and will take this up after its step.`);
      }),
  };
}

async function runRound(input: Input, ctx: App, plugins: PluginStatus[]) {
  process.on('SIGINT', ctx.time.stop).on('SIGTERM', ctx.time.stop);
  const draftsBefore = ctx.outbox.pending().map(({ id }) => id);

  const round = await ctx.growth.runRound(runnerFor(input, ctx, plugins));
  if (!round) return show(input.flags.json, null, () => t`No wish is open, so there was no round.`);

  const hasDrafts = ctx.outbox.pending().some(({ id }) => !draftsBefore.includes(id));
  const passed = round.tasks.filter(({ outcome }) => outcome !== 'reverted');
  const hints = [
    round.wishes.length > passed.length &&
      t`Each wish is considered once. To have one tried again, file it again.`,
    hasDrafts && t`See "hh outbox".`,
  ];

  const report = paragraphs(formatRound(round, ctx.persona.locale), ...hints);
  show(input.flags.json, round, () => `\n${report}`);
  if (round.stopped) process.exitCode = 1;
}

export async function run(input: Input) {
  const { request, rollback, list: isListing, source, checkout, json } = input.flags;
  if ([request, rollback, isListing].filter((flag) => flag !== undefined).length > 1) {
    throw new Fault('usage', t`Give only one of --request, --list and --rollback.`);
  }
  if (checkout !== undefined && !source) throw new Fault('usage', t`--checkout needs --source.`);

  if (rollback !== undefined) {
    return show(
      json,
      await askLife<Grown>(input, 'roll-back', { name: `${rollback}` }),
      formatRollback,
    );
  }

  function use(ctx: App, plugins: PluginStatus[]) {
    if (isListing) return list(input, ctx);
    return request === undefined
      ? runRound(input, ctx, plugins)
      : addWish(input, ctx, `${request}`);
  }
  return withService(input, 'growth', use, { allowance: 'growth' });
}
