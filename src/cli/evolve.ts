// `hh evolve`: runs a round of growth, files a wish for one, or lists or rolls back what was grown.
import type { App } from '../boot.ts';
import type { Grown } from '../features/growth/installed.ts';
import type { Round } from '../features/growth/journal.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { dollars } from '../lib/format.ts';
import { askLife } from './ask.ts';
import type { Input } from './commands.ts';
import { withService } from './open.ts';
import { hanging, minuteOf, print, show, warn } from './print.ts';

/** `hh evolve --list` shows this many. All are in the state, under `growth/`. */
const ROUNDS_SHOWN = 10;

function roundLines({ id, endedAt, stopped, tasks, asked, calls, usd }: Round): string {
  const lines = [
    ...tasks.map(({ name, outcome, repairs, failure }) =>
      [
        `${name}: ${outcome}`,
        repairs > 0 && ` after ${repairs} repair${repairs === 1 ? '' : 's'}`,
        failure && `. ${failure}`,
      ]
        .filter(Boolean)
        .join(''),
    ),
    ...asked.map((file) => `asked for a change to ${file}`),
    ...(stopped ? [`ended early. ${stopped}`] : []),
    ...(endedAt ? [] : ['still going, or cut short']),
  ];
  const told = lines.length > 0 ? lines : ['found nothing to change'];
  return [
    `Round ${id}: ${calls} calls, ${dollars(usd)}`,
    ...told.map((line) => hanging('  ', line)),
  ].join('\n');
}

function pluginLines({ name, running, versions }: Grown): string {
  const lines = versions.map(({ number, at, purpose, rolledBack }) => {
    const note = rolledBack ? ` Rolled back: ${rolledBack}` : '';
    return hanging(
      `${number === running ? '>' : ' '} ${number}  ${minuteOf(at)}  `,
      purpose + note,
    );
  });
  return [name, ...lines].join('\n');
}

function list({ growth }: App, json: unknown) {
  show(json, { plugins: growth.plugins(), rounds: growth.rounds() }, ({ plugins, rounds }) => {
    const parts = [...plugins.map(pluginLines), ...rounds.slice(-ROUNDS_SHOWN).map(roundLines)];
    return parts.join('\n\n') || 'It has grown nothing, and has had no round.';
  });
}

async function evolve(ctx: App, input: Input, taken: string[]) {
  process.on('SIGINT', ctx.time.stop).on('SIGTERM', ctx.time.stop);

  const round = await ctx.growth.runRound({
    taken,
    progress: input.flags.json ? () => {} : print,

    // A daemon that is long busy still has the request, and will get to it.
    ask: (request, args) =>
      askLife(input, request, args).catch((error: unknown) => {
        if (codeOf(error) !== 'timeout') throw error;
        warn('The daemon is busy, and will take this up after its step.');
      }),
  });

  const waits = round.asked.length > 0 || round.tasks.some(({ outcome }) => outcome === 'offered');
  show(
    input.flags.json,
    round,
    () => `\n${roundLines(round)}${waits ? '\n\nSee "hh outbox".' : ''}`,
  );
  if (round.stopped) process.exitCode = 1;
}

export async function run(input: Input) {
  const { request, rollback, json } = input.flags;
  if ([request, rollback, input.flags.list].filter((flag) => flag !== undefined).length > 1) {
    throw new Fault('usage', 'Give only one of --request, --list and --rollback.');
  }

  if (rollback !== undefined) {
    return show(
      json,
      await askLife<Grown>(input, 'roll-back', { name: `${rollback}` }),
      pluginLines,
    );
  }

  return withService(
    input,
    'growth',
    (ctx, plugins) => {
      if (input.flags.list) return list(ctx, json);
      if (request !== undefined) {
        ctx.growth.wish(`${request}`);
        const when = ctx.config.growth.enabled
          ? 'It will start one by itself'
          : 'Run one with "hh evolve"';
        return show(json, { filed: request }, () => `Filed for the next round. ${when}.`);
      }

      const others = plugins.filter(({ file }) => !file?.startsWith(ctx.config.paths.grown));
      return evolve(
        ctx,
        input,
        others.map(({ name }) => name),
      );
    },
    { allowance: 'growth' },
  );
}
