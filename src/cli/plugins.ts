// `hh plugins`: boots without a lock, and tells how each plugin fared.
import type { Input } from './commands.ts';
import { bootToLook } from './look.ts';
import { show, table } from './print.ts';

export async function run(input: Input) {
  const { ctx, plugins } = await bootToLook(input);
  await ctx.dispose();

  show(input.flags.json, plugins, () =>
    table(
      plugins.map(({ name, status, file = 'built in', reason }) => [
        name,
        status,
        reason ? `${file}: ${reason}` : file,
      ]),
    ),
  );
}
