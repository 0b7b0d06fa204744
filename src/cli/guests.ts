// Finds a guest by the name that the owner types.

import {
  allMembers,
  allPeople,
  appNameOf,
  waitingMessages,
} from '../features/conversation/queries.ts';
import { type Audience, OWNER, PUBLIC } from '../lib/audience.ts';
import { Fault } from '../lib/fault.ts';
import { cut, didYouMean, oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import type { Store } from '../store/types.ts';

/** Those whom it has answered or knows from a chat app, and those whose first message still waits. */
export function guestsOf(store: Store): string[] {
  const ids = [
    ...allPeople(store).map(({ id }) => `${id}`),
    ...allMembers(store).map(({ person }) => `${person}`),
    ...waitingMessages(store).map(({ from }) => `${from}`),
  ];
  return [...new Set(ids)].filter((id) => id !== OWNER && id !== PUBLIC);
}

/** A name is "channel:id", or the id or the name in a chat app if one guest has it. */
export function guestNamed(store: Store, name: string): Audience {
  const guests = guestsOf(store);
  if (guests.includes(name)) return name;

  const shortOf = (id: string) => id.slice(id.indexOf(':') + 1);
  const [match, ...others] = guests.filter((id) =>
    [shortOf(id), appNameOf(store, id)].some((one) => one?.toLowerCase() === name.toLowerCase()),
  );
  if (match && others.length === 0) return match;

  const given = cut(oneLine(name), 60);
  if (match)
    throw new Fault(
      'usage',
      t`"${given}" may be ${[match, ...others].join(t` or `)}. Give one in full.`,
    );
  throw new Fault(
    'absent',
    t`No guest is called "${given}".${didYouMean(name, guests.map(shortOf))}`,
  );
}
