import { test } from 'node:test';
import { probe } from '../../dist/src/runtime/sandbox/run.js';
import { appFor } from './app.js';

/** The reason why the sandbox cannot run on this machine, if there is one. */
export const skip =
  process.platform === 'linux'
    ? await probe(new AbortController().signal)
    : 'bubblewrap needs Linux';

export function sandboxTest(title, check) {
  test(title, { skip }, async (t) => {
    const { ctx, home } = await appFor(t, {});
    const run = (code, job) => ctx.sandbox.run({ args: ['-e', code], ...job });
    await check({ t, ctx, home, run });
  });
}
