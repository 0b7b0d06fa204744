// Stops waiting for other people's code, which may never finish.
import { Fault } from './fault.ts';

/** The result of `work`, or a fault with this code that says `what` was late. */
export async function within<T>(
  ms: number,
  what: string,
  work: T | Promise<T>,
  code = 'timeout',
): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new Fault(code, `${what} did not finish in ${ms / 1000} s`)),
      ms,
    );
  });

  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

/** Tells code that is stuck from code that waits for something slow, and known to end. */
export function createPatience(ms: number) {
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

    const stuck = new Promise<never>((_, reject) => {
      timer = setInterval(() => {
        const isStill = waits.open === 0 && waits.ended === ended;
        ended = waits.ended;
        if (isStill) reject(new Fault('stuck', `${what} did not finish in ${ms / 1000} s`));
      }, ms);
    });

    try {
      return await Promise.race([work, stuck]);
    } finally {
      clearInterval(timer);
    }
  }

  return { working, unlessStuck };
}
