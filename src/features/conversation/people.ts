// A relationship with each person, known by channel and id: how long they have talked, what they
// have said of themselves, what it has told them, and whether they answer.
import type { Context } from '../../kernel.ts';
import { type Audience, OWNER } from '../../lib/audience.ts';
import { inherit, type Stamp, type Stamped } from '../../lib/origin.ts';
import { wordingOf } from '../../lib/similarity.ts';

export interface Note extends Stamp {
  id: string;
  at: string;
  text: string;
}

export interface Person {
  id: Audience;
  since: string;
  exchanges: number;
  heardAt?: string;
  /** When it last wrote first, and how many times in a row that has gone unanswered. */
  wroteAt?: string;
  unanswered: number;
  /** What they have said of themselves, which does not fade. */
  notes: Note[];
  /** The ids of the readings and beliefs that it has passed on to them. */
  told: string[];
  /** Those that it meant to, and was stopped. They are neither news nor to be taken back. */
  untold?: string[];
}

export interface People {
  all(): readonly Person[];
  /** Someone that it has never met has an empty record. The public is one too. */
  get(id: Audience): Person;
  heardFrom(id: Audience): void;
  wroteFirstTo(id: Audience): void;
  note(id: Audience, text: string, from: readonly Stamped[]): void;
  /** Records that they have been told these, and that `takenBack` no longer stand. */
  tell(id: Audience, told: readonly string[], takenBack?: readonly string[]): void;
  untell(id: Audience, ids: readonly string[]): void;
}

declare module '../../kernel.ts' {
  interface Services {
    people: People;
  }
}

/** Past these, the oldest go; the owner never does. */
const MAX_PEOPLE = 200;
const MAX_NOTES = 40;
const MAX_TOLD = 400;

export const name = 'people';
export const inject = ['store', 'time', 'dice', 'memory'];

export function apply(ctx: Context) {
  const { time } = ctx;
  const doc = ctx.store.doc('people.json', { people: [] as Person[] });
  const all = () => doc.get().people;

  function get(id: Audience): Person {
    const known = all().find((person) => person.id === id);
    return known ?? { id, since: time.iso(), exchanges: 0, unanswered: 0, notes: [], told: [] };
  }

  function change(id: Audience, changes: (person: Person) => Partial<Person>) {
    doc.update((state) => {
      const changed = { ...get(id), ...changes(get(id)) };
      state.people = [changed, ...state.people.filter((other) => other.id !== id)].filter(
        (person, index) => index < MAX_PEOPLE || person.id === OWNER,
      );
    });
  }

  const people: People = {
    all,
    get,

    heardFrom: (id) =>
      change(id, ({ exchanges }) => ({
        exchanges: exchanges + 1,
        heardAt: time.iso(),
        unanswered: 0,
      })),

    wroteFirstTo: (id) =>
      change(id, ({ unanswered }) => ({ wroteAt: time.iso(), unanswered: unanswered + 1 })),

    note(id, text, from) {
      const stamp = inherit(from, { origin: 'self', audience: id });
      const note = { id: ctx.dice.id(), at: time.iso(), text, ...stamp };
      const differs = (other: Note) => wordingOf(other.text) !== wordingOf(text);

      // Said again, it still goes with the first time that it was said.
      if (!get(id).notes.every(differs)) return;
      change(id, ({ notes }) => ({ notes: [...notes, note].slice(-MAX_NOTES) }));
    },

    tell: (id, told, takenBack = []) =>
      change(id, (person) => ({
        told: [...new Set([...person.told, ...told])]
          .filter((one) => !takenBack.includes(one))
          .slice(-MAX_TOLD),
      })),

    untell: (id, ids) =>
      change(id, ({ told, untold = [] }) => ({
        told: told.filter((one) => !ids.includes(one)),
        untold: [...untold, ...ids].slice(-MAX_TOLD),
      })),
  };

  ctx.memory.holders.define({
    name: 'note on a person',
    records: () => all().flatMap(({ notes }) => notes),

    remove(gone) {
      for (const person of all()) person.notes = person.notes.filter(({ id }) => !gone.has(id));
      doc.touch();
    },
  });

  ctx.provide('people', () => people);
}
