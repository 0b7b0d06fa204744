// The `grow` act: starts a round of growth in its own process.
import type { Context } from '../../../kernel.ts';
import { CLI } from '../../../lib/package.ts';
import { t } from '../../../lib/translate.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { LAST_GROWTH } from '../state.ts';
import { findTrigger } from '../triggers.ts';

export function grow(ctx: Context): Act {
  const { store, time } = ctx;
  const say = ctx.persona.locale.growth;

  async function run(): Promise<Outcome> {
    const trigger = findTrigger(ctx) ?? 'wish';
    const { spawn } = await import('node:child_process');

    store.open(LAST_GROWTH).update((state) => (state.grewAt = time.iso()));
    store.flush();

    // The child is `hh` itself and needs the same API keys, so it inherits the environment. It is
    // detached, so that it survives a restart of the daemon.
    const args = [CLI, 'evolve', '--home', ctx.config.paths.home];
    const child = spawn(process.execPath, args, { stdio: 'ignore', detached: true });
    child.on('error', (error) =>
      ctx.health.report('growth', t`A round could not start: ${error.message}`),
    );
    child.unref();

    return {
      ok: true,
      note: `process ${child.pid}`,
      story: say.started[trigger],
      satisfies: { depth: 0.5 },
    };
  }

  return {
    name: 'grow',
    label: say.label,
    drive: 'depth',
    affordance: () => (findTrigger(ctx) ? 1 : 0),
    run,
  };
}
