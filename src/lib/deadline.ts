// Stops waiting for other people's code, which may never finish.
import { Fault } from './fault.ts';

const lateness = (what: string, ms: number) => `${what} did not finish in ${ms / 1000} s`;

/** The result of `work`, or a fault with this code that says `what` was late. */
export async function withDeadline<T>(
  ms: number,
  what: string,
  work: T | Promise<T>,
  code = 'timeout',
): Promise<T> {
  let timer: NodeJS.Timeout | undefined;

  try {
    return await new Promise<T>((resolve, reject) => {
      timer = setTimeout(() => reject(new Fault(code, lateness(what, ms))), ms);
      Promise.resolve(work).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
  }
}

/** Tells code that is stuck from code that waits for something slow, and known to end. */
export function createStallDetector(ms: number) {
  const waits = { open: 0, ended: 0 };

  async function working<T>(work: Promise<T>): Promise<T> {
    waits.open++;
    try {
      return await work;
    } finally {
      waits.open--;
      waits.ended++;
    }
  }

  async function unlessStuck<T>(what: string, work: T | Promise<T>): Promise<T> {
    if (!(work instanceof Promise)) return work;

    let timer: NodeJS.Timeout | undefined;
    let { ended } = waits;

    try {
      return await new Promise<T>((resolve, reject) => {
        timer = setInterval(() => {
          const isStill = waits.open === 0 && waits.ended === ended;
          ended = waits.ended;
          if (isStill) reject(new Fault('stuck', lateness(what, ms)));
        }, ms);
        work.then(resolve, reject);
      });
    } finally {
      clearInterval(timer);
    }
  }

  return { working, unlessStuck };
}
