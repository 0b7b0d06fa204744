// The door for code that nobody has vouched for. It runs inside walls that the operating system
// keeps, or not at all. What does the work is loaded on first use, so an idle life pays nothing.
import type { Context } from '../kernel.ts';
import { Fault } from '../lib/fault.ts';
import type { SandboxJob, SandboxResult } from './sandbox/job.ts';

export interface Sandbox {
  /** What to install or enable, as a sentence, if nothing can be run here. It tries once. */
  lacks(): Promise<string | undefined>;
  /** Runs this Node in a folder of its own. A program that fails is a result, not a fault. */
  run(job: SandboxJob): Promise<SandboxResult>;
}

declare module '../kernel.ts' {
  interface Services {
    sandbox: Sandbox;
  }
}

const load = () => import('./sandbox/run.ts');

export const name = 'sandbox';
export const inject = ['time'];

export function apply(ctx: Context) {
  const { time } = ctx;
  let probed: Promise<string | undefined> | undefined;

  function lacks() {
    probed ??= time.working(load().then(({ probe }) => probe(time.stopping)));
    return probed;
  }

  async function run(job: SandboxJob) {
    const lack = await lacks();
    if (lack) throw new Fault('setup', lack);

    const { runConfined } = await load();
    return runConfined(job, time.stopping);
  }

  ctx.provide('sandbox', () => ({ lacks, run: (job) => time.working(run(job)) }));
}
