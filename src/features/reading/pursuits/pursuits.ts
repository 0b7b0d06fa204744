// Decides which pursuit is worked on next, and when a new one begins.
import type { Context } from '../../../kernel.ts';
import { isPublic } from '../../../lib/audience.ts';
import { top } from '../../../lib/math.ts';
import { inherit, type Stamped } from '../../../lib/origin.ts';
import { DAY } from '../../../lib/units.ts';
import { noteNameFor } from '../notes.ts';
import { allFollowed, allPursuits, noteNames } from '../queries.ts';
import { NOTES } from '../state.ts';
import { MAX_ENDED_PURSUITS, MAX_OPEN_PURSUITS, PURSUITS, type Pursuit } from './state.ts';

/** What a new pursuit would be for. */
export interface Cause {
  subject: string;
  record: Stamped;
  isFollowed: boolean;
}

/** A followed topic is taken up again after this long. A question may start a pursuit this often. */
const GAP_MS = { topic: 14 * DAY, question: 7 * DAY };
/** A question is worth a pursuit if it is still open after this many attempts, and at this age. */
const STUBBORN = { ponders: 1, ageMs: 3 * DAY };

export function createPursuits(ctx: Context) {
  const { store, time, threads } = ctx;
  const all = () => allPursuits(store);
  const ageOf = (at = '') => time.now() - Date.parse(at);

  /** One whose topic was unfollowed is no longer open, and the owner is not told that it ended. */
  function open(): Pursuit[] {
    const isWanted = ({ isFollowed, cause }: Pursuit) =>
      !isFollowed || allFollowed(store, 'topic').some(({ id }) => id === cause);
    return all().filter((pursuit) => !pursuit.endedAt && isWanted(pursuit));
  }

  function save(pursuit: Pursuit) {
    const others = all().filter(({ id }) => id !== pursuit.id);
    const over = others.filter((one) => !open().includes(one)).slice(0, -MAX_ENDED_PURSUITS);
    const isKept = (one: Pursuit) => !over.includes(one) || isOfFollowedTopic(one);
    store.open(PURSUITS).update((state) => (state.pursuits = [...others.filter(isKept), pursuit]));
  }

  const isOfFollowedTopic = ({ cause }: Pursuit) =>
    allFollowed(store).some(({ id }) => id === cause);
  const pursuitOf = (id: string) => all().find(({ cause }) => cause === id);

  /** Topics that were never pursued come first. */
  function dueTopic(): Cause | undefined {
    const restOf = ({ id }: Stamped) => (pursuitOf(id) ? ageOf(pursuitOf(id)?.endedAt) : Infinity);
    const due = allFollowed(store, 'topic').filter((topic) => restOf(topic) > GAP_MS.topic);
    const [record] = top(due, 1, restOf);
    return record && { subject: record.target, record, isFollowed: true };
  }

  /** Only one question is pursued at a time, so that there is room for the owner's topics. */
  function stubbornQuestion(): Cause | undefined {
    const isRecent = ({ isFollowed, at, endedAt }: Pursuit) =>
      !isFollowed && (!endedAt || ageOf(at) < GAP_MS.question);
    if (all().some(isRecent)) return undefined;

    const record = threads.all().find((thread) => {
      const isStubborn = thread.ponders >= STUBBORN.ponders && thread.status === 'open';
      return (
        isStubborn && ageOf(thread.at) > STUBBORN.ageMs && isPublic(thread) && !pursuitOf(thread.id)
      );
    });
    return record && { subject: record.question, record, isFollowed: false };
  }

  const nextCause = () =>
    open().length < MAX_OPEN_PURSUITS ? (dueTopic() ?? stubbornQuestion()) : undefined;

  function freeNoteName(subject: string, isPrivate: boolean): string {
    const name = noteNameFor(time.date(), subject, isPrivate);
    const isTaken = noteNames(store).includes(name) || all().some(({ note }) => note === name);
    return isTaken ? noteNameFor(time.date(), `${ctx.dice.id()} ${subject}`, isPrivate) : name;
  }

  /** A topic that was pursued before goes on with its note. */
  function begin({ subject, record, isFollowed }: Cause): Pursuit {
    const fresh = { questions: [], rounds: 0, dryRounds: 0, endedAt: undefined };
    const earlier = pursuitOf(record.id);
    if (earlier) return { ...earlier, ...fresh };

    return {
      id: ctx.dice.id(),
      at: time.iso(),
      subject,
      cause: record.id,
      isFollowed,
      ...inherit([record]),
      believed: '',
      against: '',
      findings: [],
      notedUpTo: 0,
      tried: [],
      ...fresh,
      note: freeNoteName(subject, !isPublic(record)),
    };
  }

  /** A new one, or else the one that has waited longest. It saves nothing. */
  function next(): Pursuit | undefined {
    const cause = nextCause();
    return cause ? begin(cause) : top(open(), 1, ({ at, workedAt = at }) => ageOf(workedAt))[0];
  }

  store.erasers.define({
    name: 'pursuit',
    records: () =>
      all().map(({ id, at, subject, from, audience }) => ({
        id,
        at,
        text: subject,
        from,
        audience,
      })),

    // The erasure removes the records themselves, by their ids.
    remove(erased) {
      for (const { id, note } of all()) {
        if (erased.has(id)) store.write(`${NOTES.file}/${note}`, undefined);
      }
    },
  });

  return { open, nextCause, next, save };
}
