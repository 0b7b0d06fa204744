// The `sandbox` service: runs untrusted code isolated by the operating system, and refuses to run
// it otherwise. The implementation is imported on first use, so it costs nothing while unused.
import type { Context } from '../kernel.ts';
import { Fault } from '../lib/fault.ts';
import type { SandboxJob, SandboxResult } from './sandbox/job.ts';

export interface Sandbox {
  /** If the sandbox is unavailable, says in a sentence what to install or enable. Checks only once. */
  lacks(): Promise<string | undefined>;
  /** Runs the current Node binary in a new working folder. Resolves even if the program fails. */
  run(job: SandboxJob): Promise<SandboxResult>;
}

declare module '../kernel.ts' {
  interface Services {
    sandbox: Sandbox;
  }
}

const loadRunner = () => import('./sandbox/run.ts');

export const name = 'sandbox';
export const inject = ['time'];

export function apply(ctx: Context) {
  const { time } = ctx;
  let probeResult: Promise<string | undefined> | undefined;

  function lacks() {
    probeResult ??= time.working(loadRunner().then(({ probe }) => probe(time.stopping)));
    return probeResult;
  }

  async function run(job: SandboxJob) {
    const problem = await lacks();
    if (problem) throw new Fault('setup', problem);

    const { runSandboxed } = await loadRunner();
    return runSandboxed(job, time.stopping);
  }

  ctx.provide('sandbox', () => ({ lacks, run: (job) => time.working(run(job)) }));
}
