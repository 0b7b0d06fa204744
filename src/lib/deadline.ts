// Time-outs for third-party code, which may never finish.

import { Fault } from './fault.ts';
import { t } from './translate.ts';

const timeoutMessage = (what: string, ms: number) => t`${what} did not finish in ${ms / 1000} s`;

/** Returns the result of `work`, or after `ms` throws a fault with this code that names `what`. */
export async function withDeadline<T>(
  ms: number,
  what: string,
  work: T | Promise<T>,
  code = 'timeout',
): Promise<T> {
  let timer: NodeJS.Timeout | undefined;

  try {
    return await new Promise<T>((resolve, reject) => {
      timer = setTimeout(() => reject(new Fault(code, timeoutMessage(what, ms))), ms);
      Promise.resolve(work).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Distinguishes stuck code from code that waits for a slow operation which is known to end.
 * `working` marks such an operation. `unlessStuck` throws once `ms` has passed with none running.
 */
export function createStallDetector(ms: number) {
  const operations = { running: 0, finished: 0 };

  async function working<T>(work: Promise<T>): Promise<T> {
    operations.running++;
    try {
      return await work;
    } finally {
      operations.running--;
      operations.finished++;
    }
  }

  async function unlessStuck<T>(what: string, work: T | Promise<T>): Promise<T> {
    if (!(work instanceof Promise)) return work;

    let timer: NodeJS.Timeout | undefined;
    let { finished } = operations;

    try {
      return await new Promise<T>((resolve, reject) => {
        timer = setInterval(() => {
          const isStalled = operations.running === 0 && operations.finished === finished;
          finished = operations.finished;
          if (isStalled) reject(new Fault('stuck', timeoutMessage(what, ms)));
        }, ms);
        work.then(resolve, reject);
      });
    } finally {
      clearInterval(timer);
    }
  }

  return { working, unlessStuck };
}
