// Runs plugins' background work, such as polling. The work starts only once the loop does.

import type { Context, Undo } from '../kernel.ts';
import { t } from '../lib/translate.ts';

export function createBackground({ health, net }: Context) {
  const starters = new Set<() => void>();
  let isStarted = false;

  function whileLiving(owner: Context, work: () => Undo | void): Undo {
    let undo: unknown;

    async function start() {
      try {
        undo = await work();
      } catch (error) {
        const cause = net.scrub(t`its background work failed: ${error}`);
        health.reportPlugin(owner.name, `plugin ${owner.name}`, cause);
      }
    }

    return owner.effect(() => {
      starters.add(start);
      if (isStarted) void start();

      return () => {
        starters.delete(start);
        if (typeof undo === 'function') return undo();
      };
    });
  }

  function startAll() {
    if (isStarted) return;

    isStarted = true;
    for (const start of starters) start();
  }

  return { whileLiving, startAll };
}
