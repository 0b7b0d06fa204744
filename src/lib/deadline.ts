// Stops waiting for other people's code, which may never finish.
import { Fault } from './fault.ts';

/** The result of `work`, or a "timeout" fault that says `what` was late. */
export async function within<T>(ms: number, what: string, work: T | Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new Fault('timeout', `${what} did not finish in ${ms / 1000} s`)),
      ms,
    );
  });

  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}
