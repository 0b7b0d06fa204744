// Work that plugins do beside the loop, such as polling. It waits until the life has begun.
import type { Context, Undo } from '../kernel.ts';

export function createBackground({ config, health, net }: Context) {
  const starters = new Set<() => void>();
  let isLiving = false;

  function whileLiving(owner: Context, work: () => Undo | void): Undo {
    let finish: unknown;

    async function start() {
      try {
        finish = await work();
      } catch (error) {
        health.report(
          `plugin ${owner.name}`,
          net.scrub(`${config.blame(owner.name)}: its background work failed: ${error}`),
        );
      }
    }

    return owner.effect(() => {
      starters.add(start);
      if (isLiving) void start();
      return () => {
        starters.delete(start);
        if (typeof finish === 'function') return finish();
      };
    });
  }

  function begin() {
    if (isLiving) return;

    isLiving = true;
    for (const start of starters) start();
  }

  return { whileLiving, begin };
}
