// The loop's wait between steps, which ends early when something may have become due.
import { watch } from 'node:fs';
import type { Context, Undo } from '../kernel.ts';

/** Each of these events may make something due earlier than planned. */
const INTERRUPTS = ['message/heard', 'message/said', 'outbox/added', 'outbox/decided'] as const;

export function createWaiter(ctx: Context, maxWaitMs: number) {
  const { store, time } = ctx;
  let interrupter = new AbortController();

  const interrupt = () => interrupter.abort();

  async function wait(until: number) {
    if (!time.stopping.aborted && !interrupter.signal.aborted) {
      await time.sleep(Math.min(maxWaitMs, until - time.now()), interrupter.signal);
    }
    // It is reset after the wait, so that an interrupt during a step is not lost.
    if (interrupter.signal.aborted) interrupter = new AbortController();
  }

  /** Interrupts the wait when another process adds a message or a request. */
  function watchMailboxes(): Undo {
    const isWatched = (name: string | null) =>
      store.files.some((one) => one.kind === 'mailbox' && one.interruptsWait && one.file === name);

    const watcher = watch(store.folder, (_, name) => isWatched(name) && interrupt());
    watcher.on('error', () => watcher.close());
    return () => watcher.close();
  }

  for (const event of INTERRUPTS) ctx.on(event, interrupt);
  time.stopping.addEventListener('abort', interrupt);

  return { wait, interrupt, watchMailboxes };
}
