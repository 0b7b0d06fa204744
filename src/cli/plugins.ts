// `hh plugins`: boots without a lock, and tells how each plugin fared.
import { assemble } from '../boot.ts';
import type { Input } from './commands.ts';
import { show, table, warn } from './print.ts';

export async function run({ home, flags }: Input) {
  const { ctx, plugins } = await assemble({ home, readOnly: true, warn });
  await ctx.dispose();

  show(flags.json, plugins, () =>
    table(
      plugins.map(({ name, status, file = 'built in', reason }) => [
        name,
        status,
        reason ? `${file}: ${reason}` : file,
      ]),
    ),
  );
}
