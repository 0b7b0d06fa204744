// `hh plugins`: boots without a lock, and tells how each plugin fared.
import type { PluginStatus } from '../boot.ts';
import type { Input } from './commands.ts';
import { bootReadOnly } from './open.ts';
import { hanging, pad, show, warn } from './print.ts';

export async function run(input: Input) {
  const { ctx, plugins, isMisconfigured } = await bootReadOnly(input, { isLenient: true });
  if (ctx.store?.writer() && process.stdout.isTTY) {
    warn(
      'These are the files as they would load now. "hh status" tells of any that the running life refused.',
    );
  }
  await ctx.dispose();

  // The inner workings have registries too, which are of no interest here.
  const isShown = (id: string) => !/^(?:eraser|request|section|draft):/.test(id);
  const width = Math.max(...plugins.map(({ name }) => name.length));

  function line({ name, status, file, reason, defines }: PluginStatus) {
    const notes = [file, reason, defines.filter(isShown).join(' ')].filter(Boolean);
    return hanging(`${pad(name, width)}  ${pad(status, 8)}  `, notes.join('\n')).trimEnd();
  }

  show(input.flags.json, plugins, () => plugins.map(line).join('\n'));
  if (isMisconfigured) process.exitCode = 2;
}
