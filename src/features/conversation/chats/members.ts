// Who may write on one app: the users and groups that the config lists, and those that are paired.
import type { Context } from '../../../kernel.ts';
import { type Audience, groupSpeaker, OWNER, type Speaker } from '../../../lib/audience.ts';
import type { Store } from '../../../store/types.ts';
import { CHATS, type Member } from './state.ts';
import type { ChatApp } from './types.ts';

type Who = { user: string } | { group: string };
type Seen = Omit<Member, 'app' | 'pairedAt'>;

export const allMembers = (store: Store): readonly Member[] => store.open(CHATS).get().members;

/** The name that a guest or a group has in its app. */
export const appNameOf = (store: Store, person: Audience) =>
  allMembers(store).find((member) => `${member.person}` === person)?.name;

function removeMembers(store: Store, isRemoved: (member: Member) => boolean) {
  store.open(CHATS).update((state) => {
    state.members = state.members.filter((member) => !isRemoved(member));
  });
}

export type Members = ReturnType<typeof createMembers>;

export function createMembers({ store, time }: Context, { name: app, listed }: ChatApp) {
  const saved = () => allMembers(store).filter((member) => member.app === app);
  const guestSpeaker = (user: string): Speaker => `${app}:${user}`;

  const entryOf = (person: Speaker, who: Who) => ({ person, who });
  const fromConfig = [
    ...(listed.owner === undefined ? [] : [entryOf(OWNER, { user: `${listed.owner}` })]),
    ...listed.guests.map((id) => entryOf(guestSpeaker(`${id}`), { user: `${id}` })),
    ...listed.groups.map((id) => entryOf(groupSpeaker(app, `${id}`), { group: `${id}` })),
  ];

  /** An owner who was paired takes the place of the one in the config. */
  function entries() {
    const paired = saved().filter(({ pairedAt }) => pairedAt);
    const asEntry = ({ person, appId }: Member) =>
      entryOf(person, person === groupSpeaker(app, appId) ? { group: appId } : { user: appId });

    const isPaired = (person: Speaker) => paired.some((member) => member.person === person);
    return [...paired.map(asEntry), ...fromConfig.filter(({ person }) => !isPaired(person))];
  }

  /** Undefined for a stranger, and for a group that is not listed. */
  function personOf(who: Who): Speaker | undefined {
    return entries().find((entry) => JSON.stringify(entry.who) === JSON.stringify(who))?.person;
  }

  function save(member: Omit<Member, 'app'>) {
    const isReplaced = ({ person, appId }: Member) =>
      person === member.person || (appId === member.appId && member.person === OWNER);

    removeMembers(store, (other) => other.app === app && isReplaced(other));
    store.open(CHATS).update((state) => state.members.push({ app, ...member }));
  }

  /** Records the chat in which they wrote, and their name there. */
  function update(seen: Seen) {
    const known = saved().find(({ person }) => person === seen.person);
    const name = seen.name ?? known?.name;
    if (known?.chat !== seen.chat || known.name !== name) save({ ...known, ...seen, name });
  }

  /** Where to write to them first. Undefined if this app does not reach them. */
  function addressOf(to: Audience): { who: Who; chat?: string } | undefined {
    const { who } = entries().find(({ person }) => `${person}` === to) ?? {};
    if (!who) return undefined;

    const [id] = Object.values(who);
    const known = saved().find(({ person, appId }) => `${person}` === to && appId === id);
    return { who, chat: known?.chat };
  }

  const pair = (member: Seen) => save({ ...member, pairedAt: time.iso() });

  const unpair = (who: Speaker) =>
    removeMembers(store, (member) => member.app === app && member.person === who);

  function moveGroup(oldId: string, newId: string) {
    const old = personOf({ group: oldId });
    if (!old) return;

    unpair(old);
    pair({ person: groupSpeaker(app, newId), appId: newId, chat: newId });
  }

  return {
    personOf,
    guestSpeaker,
    addressOf,
    update,
    pair,
    unpair,
    moveGroup,
    isInConfig: (person: Speaker) => fromConfig.some((entry) => entry.person === person),
    hasOwner: () => addressOf(OWNER) !== undefined,
  };
}
