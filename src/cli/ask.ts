// Has a life carry out a change: by way of its daemon if one is running, and otherwise here.
import { setTimeout as delay } from 'node:timers/promises';
import { randomId } from '../lib/dice.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { MINUTE, SECOND } from '../lib/units.ts';
import { traceLog } from '../store/records.ts';
import { type Answer, leaveRequest, type Request } from '../store/requests.ts';
import type { Input } from './commands.ts';
import { warn } from './print.ts';
import { startApp } from './start.ts';
import { openView } from './view.ts';

const POLL = 40;
/** A daemon takes requests between steps, and a step on a slow model is long. */
const QUIET_WAIT = 3 * SECOND;
const LONGEST_WAIT = 2 * MINUTE;
const TRACE_LINES = 100;

async function serveHere(home: string | undefined, command: string) {
  const { ctx } = await startApp({ home, command });
  try {
    await ctx.requests.serve();
    await ctx.outlets?.deliver();
  } catch (error) {
    // A daemon has just started, and will do it.
    if (codeOf(error) !== 'locked') throw error;
  } finally {
    await ctx.dispose();
  }
}

export async function askLife<T>(input: Input, name: string, args: Request['args']): Promise<T> {
  const { store, calendar, persona } = openView(input, () => {});
  const id = randomId();
  const started = performance.now();
  let hasTold = false;

  leaveRequest(store, { id, at: calendar.iso(Date.now()), name, args });

  while (performance.now() - started < LONGEST_WAIT) {
    const isServed = store.writer() !== undefined;
    const lines = traceLog(store).tail(TRACE_LINES);
    const answer = lines.find((line) => line.event === 'request' && line.id === id) as Answer;

    if (answer?.fault) throw new Fault(answer.fault.code, answer.fault.message);
    if (answer) return answer.result as T;
    await (isServed ? delay(POLL) : serveHere(input.home, `hh ${name}`));

    if (isServed && !hasTold && performance.now() - started > QUIET_WAIT) {
      warn(`${persona.name} is in the middle of something. Waiting; Ctrl-C leaves the request.`);
      hasTold = true;
    }
  }
  throw new Fault('timeout', `${persona.name} is still busy, and will do it after this step.`);
}
