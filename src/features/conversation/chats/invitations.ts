// Pairing codes. A command makes one, and whoever sends it to the agent in time is paired.
import { createRequire } from 'node:module';
import { sha256 } from '../../../lib/digest.ts';
import { MINUTE } from '../../../lib/units.ts';
import type { LifeView, Store } from '../../../store/types.ts';
import { CHATS, INVITATIONS, type Invitation, MAX_INVITATIONS } from './state.ts';

export const VALID_MINUTES = 30;

/** Without the letters and digits that look alike. Ten of them make about 49 bits. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTVWXYZ23456789';
const HALF_LENGTH = 5;
/** A few words may come first, such as the "/start" of Telegram's links. The hyphen may be missing. */
const SENT_CODE = /^.{0,20}?(?<![a-z\d])([a-z\d]{5})\s?[-–—]?\s?([a-z\d]{5})\W{0,2}$/i;
/** An app's clock may be this far behind ours. */
const CLOCK_SLACK_MS = 2 * MINUTE;

/** Saves a new invitation, and returns its code. That is a secret, so it does not come from the seeded dice. */
export function invite(
  { store, time }: Pick<LifeView, 'store' | 'time'>,
  role: Invitation['role'],
) {
  const crypto: typeof import('node:crypto') = createRequire(import.meta.url)('node:crypto');
  const half = () =>
    Array.from({ length: HALF_LENGTH }, () => ALPHABET[crypto.randomInt(ALPHABET.length)]).join('');

  const code = `${half()}-${half()}`;
  store.open(INVITATIONS).post({ id: sha256(code), at: time.iso(time.now()), role });
  return code;
}

/** The code that a short message ends in, if it has that form. */
export function codeIn(text: string): string | undefined {
  const [, first, second] = SENT_CODE.exec(text.trim()) ?? [];
  return first && `${first}-${second}`.toUpperCase();
}

export const latestInvitations = (store: Store) => store.open(INVITATIONS).tail(MAX_INVITATIONS);

/** The invitations that are unused, and were valid at that time. */
export function openInvitations(store: Store, at: number): Invitation[] {
  const { usedInvitations } = store.open(CHATS).get();

  return latestInvitations(store).filter((invitation) => {
    const age = at - Date.parse(invitation.at);
    const isValid = age > -CLOCK_SLACK_MS && age < VALID_MINUTES * MINUTE;
    return isValid && !usedInvitations.includes(invitation.id);
  });
}

/** Uses up the invitation with this code. `at` is when the code was sent, which may be before a start. */
export function redeem(store: Store, code: string, at: number): Invitation | undefined {
  const invitation = openInvitations(store, at).find(({ id }) => id === sha256(code));
  if (!invitation) return undefined;

  store.open(CHATS).update((state) => {
    state.usedInvitations = [...state.usedInvitations, invitation.id].slice(-MAX_INVITATIONS);
  });
  return invitation;
}
