// Finds a guest by the name that the owner types.
import { allPeople, waitingMessages } from '../features/conversation/queries.ts';
import { type Audience, OWNER, PUBLIC } from '../lib/audience.ts';
import { Fault } from '../lib/fault.ts';
import { cut, didYouMean, oneLine } from '../lib/text.ts';
import type { Store } from '../store/types.ts';

/** Those whom it has answered, and those whose first message still waits. */
export function guestsOf(store: Store): string[] {
  const ids = [
    ...allPeople(store).map(({ id }) => `${id}`),
    ...waitingMessages(store).map(({ from }) => `${from}`),
  ];
  return [...new Set(ids)].filter((id) => id !== OWNER && id !== PUBLIC);
}

/** A name is "channel:id", or only the id if one guest has it. */
export function guestNamed(store: Store, name: string): Audience {
  const guests = guestsOf(store);
  if (guests.includes(name)) return name;

  const shortOf = (id: string) => id.slice(id.indexOf(':') + 1);
  const [match, ...others] = guests.filter(
    (id) => shortOf(id).toLowerCase() === name.toLowerCase(),
  );
  if (match && others.length === 0) return match;

  const given = cut(oneLine(name), 60);
  if (match)
    throw new Fault(
      'usage',
      `"${given}" may be ${[match, ...others].join(' or ')}. Give one in full.`,
    );
  throw new Fault(
    'absent',
    `No guest is called "${given}".${didYouMean(name, guests.map(shortOf))}`,
  );
}
