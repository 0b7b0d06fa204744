// Who spoke, and who may hear. Both are saved as strings, and have separate types so that one is not
// passed for the other by mistake. Where a message is sent is a `Destination` (voice/messages.ts).

interface Role<Name> {
  /** @internal Never set. The published types leave it out, so plugins see plain strings. */
  readonly role?: Name;
}

/** Who wrote a message: "owner", a guest as "channel:id", or anyone in a group as "channel:group:id". */
export type Speaker = string & Role<'speaker'>;

/** Who may hear a record: "public", "owner", one guest as "channel:id", or one group. */
export type Audience = string & Role<'audience'>;

export const PUBLIC = 'public';
export const OWNER = 'owner';

/** The audience of a private conversation with this speaker. */
export const audienceOf = (speaker: Speaker): Audience => `${speaker}`;

/** All of a group's members speak as the group, so even the owner has only a guest's rights there. */
export const groupSpeaker = (channel: string, id: string): Speaker => `${channel}:group:${id}`;

export const isGroup = (who: Speaker | Audience) => /^[\w-]+:group:/.test(who);

export const isPublic = ({ audience }: { audience: Audience }) => audience === PUBLIC;

/** The owner may hear anything. Anyone else may hear public records and their own. */
export function mayHear(listener: Audience, record: Audience): boolean {
  return listener === OWNER || record === PUBLIC || record === listener;
}
