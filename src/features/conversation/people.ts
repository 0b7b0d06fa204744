// The relationship with each person: how long they have talked, what they said about themselves,
// what they have been told, and whether they answer.
import type { Context } from '../../kernel.ts';
import type { Audience } from '../../lib/audience.ts';
import type { Stamped } from '../../lib/origin.ts';
import type { Heard } from '../../voice/messages.ts';
import { asErasable, createFacts } from './facts/facts.ts';
import { changePerson, recordOfPerson } from './person.ts';
import { allPeople } from './queries.ts';
import { MAX_TOLD, type Person } from './state.ts';

export interface People {
  all(): readonly Person[];
  /** An unknown person gets an empty record. */
  get(id: Audience): Person;
  /** Records one more exchange with them. */
  heardFrom(id: Audience): void;
  /** Records that the agent started a conversation with them. */
  wroteFirstTo(id: Audience): void;
  /** Saves a fact about them, unless it is already known in the same words. */
  note(id: Audience, text: string, from: readonly Stamped[], message?: Heard): void;
  /** Records that they were told these records, and that those in `retracted` were taken back. */
  markTold(id: Audience, told: readonly string[], retracted?: readonly string[]): void;
  /** Records that these never reached them, for example because the owner rejected the draft. */
  markUntold(id: Audience, ids: readonly string[]): void;
}

export function createPeople(ctx: Context): People {
  const { store, time } = ctx;
  const facts = createFacts(ctx);
  const all = () => allPeople(store);
  const get = (id: Audience) => recordOfPerson(ctx, id);

  const change = (id: Audience, changes: (person: Person) => Partial<Person>) =>
    changePerson(ctx, id, changes);

  store.erasers.define({
    name: 'note on a person',
    records: () => all().flatMap(({ notes }) => notes.map(asErasable)),

    remove(erased) {
      for (const { id } of all()) facts.remove(id, [...erased]);
    },
  });

  return {
    all,
    get,
    note: (id, text, from, message) => void facts.add(id, { text, from, message }),

    heardFrom: (id) =>
      change(id, ({ exchanges }) => ({
        exchanges: exchanges + 1,
        heardAt: time.iso(),
        unanswered: 0,
      })),

    wroteFirstTo: (id) =>
      change(id, ({ unanswered }) => ({ wroteAt: time.iso(), unanswered: unanswered + 1 })),

    markTold: (id, told, retracted = []) =>
      change(id, (person) => ({
        told: [...new Set([...person.told, ...told])]
          .filter((one) => !retracted.includes(one))
          .slice(-MAX_TOLD),
      })),

    markUntold: (id, ids) =>
      change(id, ({ told, untold = [] }) => ({
        told: told.filter((one) => !ids.includes(one)),
        untold: [...untold, ...ids].slice(-MAX_TOLD),
      })),
  };
}
