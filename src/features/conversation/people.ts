// The relationship with each person: how long they have talked, what they said about themselves,
// what they have been told, and whether they answer.
import type { Context } from '../../kernel.ts';
import { type Audience, OWNER } from '../../lib/audience.ts';
import { inherit, type Stamped } from '../../lib/origin.ts';
import { wordingOf } from '../../lib/similarity.ts';
import { MAX_NOTES, MAX_PEOPLE, MAX_TOLD, PEOPLE, type Person } from './state.ts';

export interface People {
  all(): readonly Person[];
  /** An unknown person gets an empty record. */
  get(id: Audience): Person;
  /** Records one more exchange with them. */
  heardFrom(id: Audience): void;
  /** Records that the agent started a conversation with them. */
  wroteFirstTo(id: Audience): void;
  /** Saves a fact about them, unless it is already known in the same words. */
  note(id: Audience, text: string, from: readonly Stamped[]): void;
  /** Records that they were told these records, and that those in `retracted` were taken back. */
  markTold(id: Audience, told: readonly string[], retracted?: readonly string[]): void;
  /** Records that these never reached them, for example because the owner rejected the draft. */
  markUntold(id: Audience, ids: readonly string[]): void;
}

export function createPeople({ store, time, dice }: Context): People {
  const saved = store.open(PEOPLE);
  const all = () => saved.get().people;

  function get(id: Audience): Person {
    const known = all().find((person) => person.id === id);
    return known ?? { id, since: time.iso(), exchanges: 0, unanswered: 0, notes: [], told: [] };
  }

  function change(id: Audience, changes: (person: Person) => Partial<Person>) {
    saved.update((state) => {
      const changed = { ...get(id), ...changes(get(id)) };
      const people = [changed, ...state.people.filter((other) => other.id !== id)];
      state.people = people.filter((person, index) => index < MAX_PEOPLE || person.id === OWNER);
    });
  }

  function note(id: Audience, text: string, from: readonly Stamped[]) {
    const stamp = inherit(from, { origin: 'self', audience: id });
    const added = { id: dice.id(), at: time.iso(), text, ...stamp };
    const isKnown = get(id).notes.some((other) => wordingOf(other.text) === wordingOf(text));

    if (!isKnown) change(id, ({ notes }) => ({ notes: [...notes, added].slice(-MAX_NOTES) }));
  }

  store.erasers.define({
    name: 'note on a person',
    records: () => all().flatMap(({ notes }) => notes),

    remove(erased) {
      for (const person of all()) person.notes = person.notes.filter(({ id }) => !erased.has(id));
      saved.touch();
    },
  });

  return {
    all,
    get,
    note,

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
