// Reads and changes one person's record in `people.json`.
import type { Context } from '../../kernel.ts';
import { type Audience, OWNER } from '../../lib/audience.ts';
import { MAX_PEOPLE, PEOPLE, type Person } from './state.ts';

type View = Pick<Context, 'store' | 'time'>;

/** An unknown person gets an empty record. */
export function recordOfPerson({ store, time }: View, id: Audience): Person {
  const { people } = store.open(PEOPLE).get();
  const known = people.find((person) => person.id === id);
  return known ?? { id, since: time.iso(), exchanges: 0, unanswered: 0, notes: [], told: [] };
}

export function changePerson(
  view: View,
  id: Audience,
  changes: (person: Person) => Partial<Person>,
) {
  view.store.open(PEOPLE).update((state) => {
    const person = recordOfPerson(view, id);
    const people = [
      { ...person, ...changes(person) },
      ...state.people.filter((other) => other.id !== id),
    ];
    state.people = people.filter((one, index) => index < MAX_PEOPLE || one.id === OWNER);
  });
}
