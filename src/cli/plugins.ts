// `hh plugins`: boots the life without its lock, and lists the status of each plugin.
// Its subcommands are in plugins/.

import type { PluginStatus } from '../boot.ts';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import type { Input } from './commands.ts';
import { bootReadOnly } from './open.ts';
import { hanging, pad, show, warn } from './print.ts';

/** Items of these internal kinds are not listed. */
const INTERNAL_KINDS = /^(?:eraser|request|section|draft):/;
const STATUS_WIDTH = 'disabled'.length;

const RUNNING_LIFE_WARNING = t`These are the files as they would load now. "hh status" tells of any that the running life refused.`;

const SUBCOMMANDS = new Map([
  ['new', () => import('./plugins/new.ts')],
  ['test', () => import('./plugins/test.ts')],
]);

async function runSubcommand(name: string, input: Input) {
  const load = SUBCOMMANDS.get(name);
  if (!load) throw new Fault('usage', t`Unexpected argument '${name}'. See "hh plugins --help".`);
  if (input.flags.dry) throw new Fault('usage', t`"hh plugins ${name}" has no --dry.`);

  await (await load()).run(input);
}

function render(plugins: PluginStatus[]): string {
  const nameWidth = Math.max(...plugins.map(({ name }) => name.length));

  const lines = plugins.map(({ name, status, file, package: from, reason, defines }) => {
    const items = defines.filter((id) => !INTERNAL_KINDS.test(id));
    const origin = from && t`from the package ${from.name} ${from.version ?? ''}`.trim();
    const details = [origin, file, reason, items.join(' ')].filter(Boolean).join('\n');
    return hanging(`${pad(name, nameWidth)}  ${pad(status, STATUS_WIDTH)}  `, details).trimEnd();
  });
  return lines.join('\n');
}

export async function run(input: Input) {
  if (input.args[0] !== undefined) return runSubcommand(input.args[0], input);

  const { ctx, plugins, isMisconfigured } = await bootReadOnly(input, { isLenient: true });
  if (ctx.store?.writer() && process.stdout.isTTY) warn(RUNNING_LIFE_WARNING);
  await ctx.dispose();

  show(input.flags.json, plugins, render);
  if (isMisconfigured) process.exitCode = 2;
}
