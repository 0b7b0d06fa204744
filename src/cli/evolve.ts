// `hh evolve`: runs a round of growth, adds a wish for one, or lists or rolls back what was grown.
import type { App, PluginStatus } from '../boot.ts';
import { allRounds, grownPlugins } from '../features/growth/queries.ts';
import type { Grown, Round, TaskResult } from '../features/growth/state.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { dollars, minuteOf } from '../lib/format.ts';
import { askLife } from './ask.ts';
import type { Input } from './commands.ts';
import { openFiles, withService } from './open.ts';
import { hanging, print, show, warn } from './print.ts';

/** `--list` prints this many rounds. With `--json` it prints all. */
const ROUNDS_SHOWN = 10;

function formatTask({ name, outcome, repairs, failure }: TaskResult): string {
  const afterRepairs = repairs > 0 ? ` after ${repairs} repair${repairs === 1 ? '' : 's'}` : '';
  return `${name}: ${outcome}${afterRepairs}${failure ? `. ${failure}` : ''}`;
}

function formatRound({ id, endedAt, stopped, tasks, asked, calls, usd }: Round): string {
  const lines = [
    ...tasks.map(formatTask),
    ...asked.map((file) => `asked for a change to ${file}`),
    ...(stopped ? [`ended early. ${stopped}`] : []),
    ...(endedAt ? [] : ['still going, or cut short']),
  ];
  if (lines.length === 0) lines.push('found nothing to change');

  const heading = `Round ${id}: ${calls} calls, ${dollars(usd)}`;
  return [heading, ...lines.map((line) => hanging('  ', line))].join('\n');
}

function formatPlugin({ name, running, versions }: Grown): string {
  const lines = versions.map(({ number, at, purpose, rolledBack }) => {
    const prefix = `${number === running ? '>' : ' '} ${number}  ${minuteOf(at)}  `;
    return hanging(prefix, rolledBack ? `${purpose} Rolled back: ${rolledBack}` : purpose);
  });
  return [name, ...lines].join('\n');
}

function list(input: Input) {
  const { store } = openFiles(input, warn);
  const plugins = grownPlugins(store);
  const rounds = allRounds(store);

  show(input.flags.json, { plugins, rounds }, () => {
    const parts = [...plugins.map(formatPlugin), ...rounds.slice(-ROUNDS_SHOWN).map(formatRound)];
    return parts.join('\n\n') || 'It has grown nothing, and has had no round.';
  });
}

async function rollBack(input: Input, name: string) {
  show(input.flags.json, await askLife<Grown>(input, 'roll-back', { name }), formatPlugin);
}

function addWish({ flags }: Input, { growth, config }: App, text: string) {
  growth.wish(text);

  const next = config.growth.enabled ? 'It will start one by itself' : 'Run one with "hh evolve"';
  show(flags.json, { filed: text }, () => `Filed for the next round. ${next}.`);
}

async function runRound(input: Input, ctx: App, plugins: PluginStatus[]) {
  const { json } = input.flags;
  const notGrown = plugins.filter(({ file }) => !file?.startsWith(ctx.config.paths.grown));
  process.on('SIGINT', ctx.time.stop).on('SIGTERM', ctx.time.stop);

  const round = await ctx.growth.runRound({
    takenNames: notGrown.map(({ name }) => name),
    progress: json ? () => {} : print,

    // After a timeout the request is still in the daemon's queue, so the round goes on.
    request: (name, args) =>
      askLife(input, name, args).catch((error: unknown) => {
        if (codeOf(error) !== 'timeout') throw error;
        warn('The daemon is busy, and will take this up after its step.');
      }),
  });

  const hasDrafts =
    round.asked.length > 0 || round.tasks.some(({ outcome }) => outcome === 'offered');
  show(json, round, () => `\n${formatRound(round)}${hasDrafts ? '\n\nSee "hh outbox".' : ''}`);
  if (round.stopped) process.exitCode = 1;
}

export async function run(input: Input) {
  const { request, rollback, list: isListing } = input.flags;
  if ([request, rollback, isListing].filter((flag) => flag !== undefined).length > 1) {
    throw new Fault('usage', 'Give only one of --request, --list and --rollback.');
  }

  if (isListing) return list(input);
  if (rollback !== undefined) return rollBack(input, `${rollback}`);

  const use = (ctx: App, plugins: PluginStatus[]) =>
    request === undefined ? runRound(input, ctx, plugins) : addWish(input, ctx, `${request}`);
  return withService(input, 'growth', use, { allowance: 'growth' });
}
