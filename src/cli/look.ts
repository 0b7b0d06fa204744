// Boots a life read-only, for a command that needs its plugins and takes no lock.
import type { App, BootOptions, PluginStatus } from '../boot.ts';
import type { Services } from '../kernel.ts';
import { Fault } from '../lib/fault.ts';
import type { Input } from './commands.ts';
import { warn } from './print.ts';
import { startApp } from './start.ts';
import { openView } from './view.ts';

type Look = Input & { boot?: BootOptions };

export function bootToLook(input: Look) {
  const { now } = openView(input, () => {});
  const simulatedAt = input.flags.dry ? now() : undefined;
  return startApp({ home: input.home, readOnly: true, simulatedAt, ...input.boot });
}

export async function lookInto(
  input: Look,
  needs: keyof Services,
  look: (ctx: App, plugins: PluginStatus[]) => unknown,
) {
  const { ctx, plugins } = await bootToLook(input);
  try {
    if (!ctx[needs]) throw new Fault('setup', `No plugin provides "${needs}". See "hh plugins".`);

    ctx.on('health/problem', ({ message }) => warn(message));
    await look(ctx, plugins);
  } finally {
    await ctx.dispose();
  }
}
