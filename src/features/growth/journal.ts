// The record of every round, and of the wishes that wait for one. Both are logs that any process may
// add to, since a round never has the life's lock.
import type { Context } from '../../kernel.ts';
import { withoutCredentials } from '../../lib/credentials.ts';
import { Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/text.ts';

export interface Wish {
  id: string;
  at: string;
  /** Code says who is asking, never the text. */
  by: 'owner' | 'sponsor' | 'other';
  text: string;
}

export interface TaskResult {
  name: string;
  purpose: string;
  outcome: 'offered' | 'installed' | 'reverted';
  repairs: number;
  /** Why it was reverted. */
  failure?: string;
}

export interface Round {
  id: string;
  at: string;
  /** Absent while it runs, and for good if it was killed. */
  endedAt?: string;
  /** What ended it early, if anything did. */
  stopped?: string;
  assessment?: string;
  wishes: string[];
  tasks: TaskResult[];
  /** What it asked a human for, or took back. */
  asked: string[];
  calls: number;
  usd: number;
}

const ROUNDS = 'growth/journal.jsonl';
const MAX_WISH_LENGTH = 2000;
const RANKS = ['owner', 'sponsor', 'other'];

export const byRank = <T extends Pick<Wish, 'by'>>(wishes: readonly T[]) =>
  wishes.toSorted((a, b) => RANKS.indexOf(a.by) - RANKS.indexOf(b.by));

export type Journal = ReturnType<typeof createJournal>;

export function createJournal({ store, time }: Context) {
  const rounds = store.mailbox<Round>(ROUNDS);
  const wishes = store.mailbox<Wish>('growth/wishes.jsonl');

  /** A round is written down as it goes, and its last line is the one that counts. Oldest first. */
  const allRounds = () => [
    ...new Map(Array.from(rounds.from(0), ([one]) => [one.id, one])).values(),
  ];
  const allWishes = () => Array.from(wishes.from(0), ([wish]) => wish);

  function wish({ id, by, text }: Omit<Wish, 'at'>) {
    if (!plain(text).trim()) {
      throw new Fault('usage', 'There is nothing to ask for: the wish is empty.');
    }
    if (text.length > MAX_WISH_LENGTH) {
      throw new Fault(
        'usage',
        `The wish has ${text.length} characters; the limit is ${MAX_WISH_LENGTH}.`,
      );
    }
    if (!allWishes().some((known) => known.id === id)) {
      wishes.post({ id, at: time.iso(), by, text: withoutCredentials(text) });
    }
  }

  /** Those that no round has weighed: the owner's first, then sponsors'. */
  function openWishes(): Wish[] {
    const weighed = new Set(allRounds().flatMap((round) => round.wishes));
    return byRank(allWishes().filter(({ id }) => !weighed.has(id)));
  }

  const lastStart = () => store.log<Round>(ROUNDS).tail(1)[0]?.at ?? '';

  return { lastStart, rounds: allRounds, write: rounds.post, wish, openWishes };
}
