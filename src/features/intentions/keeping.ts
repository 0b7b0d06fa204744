// Carries an intention to its end. It ends as kept or dropped in the same commit as the message that
// tells the person, so a kill neither loses nor doubles one.
import type { Context } from '../../kernel.ts';
import type { Speaker } from '../../lib/audience.ts';
import { codeOf, Fault } from '../../lib/fault.ts';
import { backoff, top } from '../../lib/math.ts';
import { HOUR, MINUTE } from '../../lib/units.ts';
import { localeNamed } from '../../locales/index.ts';
import { allIntentions, openIntentions, readyAt } from './queries.ts';
import { INTENTIONS, type Intention, MAX_ENDED } from './state.ts';
import { nextOccurrence } from './when.ts';
import { subjectOf } from './wording.ts';

/** A page that was read for someone. */
export interface Finding {
  url: string;
  title: string;
  text: string;
  /** What the agent made of it. */
  found: string;
}

/** The way to people. The conversation feature provides it. */
export interface Messenger {
  /** Sends a message that belongs to an intention. It does not count as writing first. */
  send(intention: Intention, text: string): void;
  /** Words what was found, with the addresses. It changes nothing. */
  report(intention: Intention, findings: readonly Finding[]): Promise<string>;
  /** False in the quiet hours, and while the person has asked to be left alone. */
  mayDisturb(person: Speaker): boolean;
  /** Whether a guest's share of the day allows more work for them. */
  hasQuota(person: Speaker): boolean;
  withQuota<T>(person: Speaker, work: () => Promise<T>): Promise<T>;
}

/** An intention is dropped after this many failed tries. */
const MAX_FAILURES = 3;
/** These failures say nothing about the intention. */
const NOT_COUNTED = ['stopped', 'disk', 'budget'];

export type Keeping = ReturnType<typeof createKeeping>;

export function createKeeping(ctx: Context, messenger: () => Messenger | undefined) {
  const { store, time } = ctx;
  const localeOf = ({ language }: Intention) => localeNamed(language, ctx.persona.locale);

  /** False if it was dropped, moved or erased since it was read. */
  const isCurrent = ({ id, when }: Intention) =>
    openIntentions(store).some((one) => one.id === id && one.when === when);

  function save(changed: readonly Intention[]) {
    if (changed.length === 0) return;

    const byId = new Map([...allIntentions(store), ...changed].map((one) => [one.id, one]));
    const all = [...byId.values()];
    const ended = all.filter(({ status }) => status !== 'open');
    const endOf = ({ endedAt = '' }: Intention) => Date.parse(endedAt);
    const oldest = top(ended, ended.length - MAX_ENDED, (one) => -endOf(one));

    store.open(INTENTIONS).update((state) => {
      state.intentions = all.filter((one) => !oldest.includes(one));
    });
  }

  function end(intention: Intention, status: 'kept' | 'dropped', text: string | undefined) {
    if (!isCurrent(intention)) return;
    if (text) messenger()?.send(intention, text);

    const { repeat } = intention;
    const next = status === 'kept' && repeat && time.iso(nextOccurrence(time, repeat, time.now()));
    const changes = next ? { when: next } : { status, endedAt: time.iso() };
    save([{ ...intention, ...changes, failures: undefined, retryAt: undefined }]);
    ctx.trace.write('intention', { id: intention.id, kind: intention.kind, status });
  }

  function ready(kind: string): Intention[] {
    const isReady = (one: Intention) =>
      one.kind === kind &&
      readyAt(one) <= time.now() &&
      !(Date.parse(one.retryAt ?? '') > time.now()) &&
      messenger()?.hasQuota(one.person);
    return openIntentions(store).filter(isReady);
  }

  /** Returns the error to throw. A "deferred" fault does not count as a failure of the act. */
  function countFailure(intention: Intention, error: unknown): unknown {
    const code = codeOf(error);
    if (NOT_COUNTED.includes(code) || !isCurrent(intention)) return error;

    const failures = (intention.failures ?? 0) + 1;
    const retryAt = time.iso(time.now() + backoff(failures, 2 * MINUTE, HOUR));
    if (failures < MAX_FAILURES) save([{ ...intention, failures, retryAt }]);
    else end(intention, 'dropped', localeOf(intention).intentions.failed(subjectOf(intention)));

    return error instanceof Fault ? new Fault('deferred', error.message) : error;
  }

  async function attempt<T>(intention: Intention, work: () => Promise<T>): Promise<T> {
    try {
      return await (messenger()?.withQuota(intention.person, work) ?? work());
    } catch (error) {
      throw countFailure(intention, error);
    }
  }

  return {
    save,
    ready,
    attempt,
    isCurrent,
    localeOf,
    keep: (intention: Intention, text?: string) => end(intention, 'kept', text),
    drop: (intention: Intention, text?: string) => end(intention, 'dropped', text),
  };
}
