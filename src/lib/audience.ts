// Who may hear a record. It is "public", "owner", or one guest, known as "channel:id".

export type Audience = string;

export const PUBLIC = 'public';
export const OWNER = 'owner';

export const isPublic = ({ audience }: { audience: Audience }) => audience === PUBLIC;

/** The owner may hear anything; anyone else, what is public or their own. */
export function mayHear(listener: Audience, record: Audience): boolean {
  return listener === OWNER || record === PUBLIC || record === listener;
}
