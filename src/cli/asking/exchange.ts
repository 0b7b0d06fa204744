// Says one message and waits for its answer, for `hh ask` and `hh mcp`.

import { setTimeout as delay } from 'node:timers/promises';
import { bodyOf } from '../../body/queries.ts';
import { openInbox } from '../../features/conversation/inbox.ts';
import {
  contactWith,
  fateOf,
  showsDanger,
  whyNoAnswer,
} from '../../features/conversation/queries.ts';
import { audienceOf, OWNER, type Speaker } from '../../lib/audience.ts';
import { clockTimeOf } from '../../lib/calendar.ts';
import { randomId } from '../../lib/dice.ts';
import { codeOf, Fault, messageOf } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { SECOND } from '../../lib/units.ts';
import { localeFor, localeForText } from '../../locales/index.ts';
import { problemsOf } from '../../store/queries.ts';
import type { Heard } from '../../voice/messages.ts';
import type { View } from '../open.ts';
import { answerHere, type Step } from './answer-here.ts';

export const MAX_TIMEOUT_SECONDS = 86_400;

const POLL_MS = 100;
/** A daemon gets this long to wake for the message, or to try a failing model again. */
const GRACE_MS = 5 * SECOND;
const STILL_WAITS = t`The message still waits.`;

export interface Question extends Pick<Step, 'home' | 'command'> {
  from: Speaker;
  text: string;
  seconds: number;
  /** Ends the wait early, as the time-out does. */
  signal?: AbortSignal;
}

export interface Outcome {
  /** With any but the first two, the message still waits. */
  status: 'answered' | 'rested' | 'asleep' | 'timeout' | 'unanswered';
  answer?: string;
  reason?: string;
}

/** Where to find help, if the message shows danger. */
function pointerFor({ persona }: View, text: string): string | undefined {
  const locale = localeFor(persona.language);
  if (showsDanger(text, locale.speech.patterns))
    return localeForText(text, locale).story.care.pointer;
}

async function waitFor(
  view: View,
  message: Heard,
  lastNotice: string | undefined,
  question: Question,
): Promise<Outcome> {
  const { store, persona, time } = view;
  const { id, from } = message;
  const started = performance.now();
  const contact = () => contactWith(store, audienceOf(from));
  const seemsInDanger = pointerFor(view, message.text) !== undefined;

  function whyNot(): string | undefined {
    // The causes name the owner's settings and files.
    if (from !== OWNER) return undefined;
    return store.writer()
      ? whyNoAnswer(view, from, view.words)
      : Object.values(problemsOf(store)).at(-1)?.message;
  }

  function asleep(): Outcome | undefined {
    const body = bodyOf(store);
    if (body?.phase !== 'asleep' || Date.parse(body.until) <= time.now()) return undefined;

    const reason = t`${persona.name} is asleep until about ${clockTimeOf(body.until)}.`;
    return { status: 'asleep', reason };
  }

  /** Undefined while an answer may still come. `hasHadTime` says that the life has seen the message. */
  function outcome(hasHadTime: boolean): Outcome | undefined {
    store.refresh();
    const { isWaiting, answer, notice } = fateOf(store, message);
    if (answer) return { status: 'answered', answer: answer.text };
    if (!isWaiting) return { status: 'rested' };

    // A person in danger is always answered, and a notice to them is only a first word.
    const { checkedId, dangerId } = contact();
    if (seemsInDanger || dangerId === id) return undefined;

    const sleeping = asleep();
    if (sleeping) return hasHadTime || checkedId === id ? sleeping : undefined;

    // A person gets a notice only once, so an earlier one may still be the reason.
    const holds = notice && (notice.id !== lastNotice || (hasHadTime && isStillBlocked()));
    return holds ? { status: 'unanswered', reason: notice.text } : undefined;
  }

  const isStillBlocked = () => !store.writer() || whyNoAnswer(view, from, view.words) !== undefined;
  const deadline = new AbortController();
  const stop = () => deadline.abort();
  const timer = setTimeout(stop, question.seconds * SECOND);
  const { signal } = deadline;
  question.signal?.addEventListener('abort', stop);

  try {
    const isDone = () => outcome(false) !== undefined;

    while (!signal.aborted) {
      const hasTried = !store.writer() && (await answerHere({ ...question, signal, isDone }));
      if (signal.aborted) break;

      const hasWaited = performance.now() - started > GRACE_MS && store.writer() !== undefined;
      const found = outcome(hasTried || hasWaited);
      if (found) return found;
      if (hasTried) return { status: 'unanswered', reason: whyNot() ?? t`It cannot answer now.` };

      await delay(POLL_MS);
      const meanwhile = outcome(false);
      if (meanwhile) return meanwhile;
    }
  } finally {
    clearTimeout(timer);
  }

  const reason = [t`No answer came in ${question.seconds} s.`, store.writer() && whyNot()];
  return (
    outcome(false) ?? asleep() ?? { status: 'timeout', reason: reason.filter(Boolean).join(' ') }
  );
}

/** `id` is that of the message in the inbox. */
export async function exchange(view: View, question: Question): Promise<Outcome & { id: string }> {
  const { store, time } = view;
  const { from, text, seconds, signal } = question;
  signal?.throwIfAborted();

  const now = Date.now();
  const awaitedUntil = time.iso(now + (seconds + 1) * SECOND);
  const draft = { id: randomId(), at: time.iso(now), from, text, via: 'cli', awaitedUntil };
  const lastNotice = fateOf(store, draft).notice?.id;
  const message = openInbox(store).post(draft);

  const explain = (reason: string) =>
    [reason, STILL_WAITS, pointerFor(view, text)].filter(Boolean).join('\n');
  try {
    const outcome = await waitFor(view, message, lastNotice, question);
    return { id: message.id, ...outcome, reason: outcome.reason && explain(outcome.reason) };
  } catch (error) {
    throw error instanceof Fault ? new Fault(codeOf(error), explain(messageOf(error))) : error;
  }
}
