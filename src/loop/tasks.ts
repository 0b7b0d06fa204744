// Tracks the steps that are in flight together.

export function createTasks(onFinish: () => void) {
  const running = new Set<Promise<void>>();
  const errors: unknown[] = [];

  function start(work: Promise<unknown>) {
    const task: Promise<void> = work
      .catch((error: unknown) => errors.push(error))
      .then(() => {
        running.delete(task);
        onFinish();
      });
    running.add(task);
  }

  /** Throws the error of a task that has failed, once. */
  function rethrow() {
    if (errors.length > 0) throw errors.shift();
  }

  async function finish() {
    await Promise.all(running);
    rethrow();
  }

  return { start, rethrow, finish, isIdle: () => running.size === 0 };
}
