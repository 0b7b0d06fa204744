// Asks a life to carry out a request: through its daemon if one is running, or else in this process.

import { setTimeout as delay } from 'node:timers/promises';
import { randomId } from '../lib/dice.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { MINUTE, SECOND } from '../lib/units.ts';
import { resultOf, waitingRequests } from '../store/queries.ts';
import { postRequest } from '../store/requests.ts';
import { COMMIT_PLAN, type Request } from '../store/state.ts';
import type { Input } from './commands.ts';
import { bootLife, openFiles } from './open.ts';
import { warn } from './print.ts';

const POLL_MS = 40;
/** A daemon serves requests between steps, and a step on a slow model is long. */
const NOTICE_AFTER_MS = 3 * SECOND;
const TIMEOUT_MS = 2 * MINUTE;

/** For a command that takes `--dry`, before it changes anything. */
export function refuseSimulated({ flags }: Input) {
  if (flags.dry) throw new Fault('usage', t`A simulated life can only be looked at.`);
}

async function serveHere(home: string | undefined, command: string) {
  const { ctx } = await bootLife({ home, command });
  try {
    await ctx.requests.serve();
    await ctx.outlets?.deliver();
  } catch (error) {
    // A daemon has just started, and will serve the request.
    if (codeOf(error) !== 'locked') throw error;
  } finally {
    await ctx.dispose();
  }
}

/** If no daemon runs, finishes what a killed process left: a commit, or requests. */
export async function finishPendingWork(input: Input, command: string) {
  const { store } = openFiles(input);
  const isUnfinished =
    store.read(COMMIT_PLAN.file) !== undefined || waitingRequests(store).length > 0;
  if (isUnfinished && !store.writer()) await serveHere(input.home, command);
}

export async function askLife<T>(input: Input, name: string, args: Request['args']): Promise<T> {
  const { store, time, persona } = openFiles(input);
  const id = randomId();
  const started = performance.now();
  let hasWarned = false;

  postRequest(store, { id, at: time.iso(Date.now()), name, args });

  while (performance.now() - started < TIMEOUT_MS) {
    const hasDaemon = store.writer() !== undefined;
    const isWaiting = waitingRequests(store).some((request) => request.id === id);
    store.refresh();
    const answer = resultOf(store, id);

    if (answer?.fault) throw new Fault(answer.fault.code, answer.fault.message);
    if (answer) return answer.result as T;

    // An erasure removes its own request, and a kill may have come before its result was saved.
    // It is done only when its commit has reached every file.
    const isCommitted = store.read(COMMIT_PLAN.file) === undefined;
    if (!isWaiting && isCommitted && name === 'forget') return undefined as T;
    await (hasDaemon ? delay(POLL_MS) : serveHere(input.home, `hh ${name}`));

    if (hasDaemon && !hasWarned && performance.now() - started > NOTICE_AFTER_MS) {
      warn(
        t`${persona.name} is in the middle of something. Waiting. After Ctrl-C, it is still done.`,
      );
      hasWarned = true;
    }
  }
  throw new Fault('timeout', t`${persona.name} is still busy, and will do it after this step.`);
}
