// Answers a message in this process, for a life whose daemon is not running.

import { setTimeout as delay } from 'node:timers/promises';
import type { App } from '../../boot.ts';
import { codeOf, Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { SECOND } from '../../lib/units.ts';
import { bootLife } from '../open.ts';

const ANSWERING_ACTS = ['greet', 'reply', 'urgent_reply', 'check_for_danger', 'report_outage'];
/** How long a step may take to stop. */
const STOP_TIMEOUT_MS = SECOND;

export interface Step {
  home: string | undefined;
  /** For the error that another process gets when it is refused the lock. */
  command: string;
  signal: AbortSignal;
  isDone(): boolean;
}

async function answer(ctx: App, { isDone }: Step) {
  if (!ctx.life || !ctx.acts.get('reply')) {
    throw new Fault('setup', t`It cannot answer without its act "reply". See "hh plugins".`);
  }
  const missing = ctx.engine.lacks();
  if (missing) throw new Fault('setup', missing);

  await ctx.life.runOnly(ANSWERING_ACTS, isDone);
  // The message may have confirmed an erasure.
  await ctx.requests.serve();
}

/** Holds the lock only meanwhile. Resolves to false if another process has it. */
export async function answerHere(step: Step): Promise<boolean> {
  const { home, command, signal } = step;
  const { ctx } = await bootLife({ home, command });

  try {
    if (signal.aborted) return false;

    const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve))
      .then(() => ctx.time.stop())
      .then(() => delay(STOP_TIMEOUT_MS));
    await Promise.race([answer(ctx, step), stopped]);
    return true;
  } catch (error) {
    if (codeOf(error) === 'locked') return false;
    throw error;
  } finally {
    await ctx.dispose();
  }
}
