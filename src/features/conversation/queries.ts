// Reads the conversation: the transcript, the history for a prompt, and the messages that wait.
import type { Audience } from '../../lib/audience.ts';
import { matchesAny } from '../../lib/text.ts';
import type { SpeechPatterns } from '../../locales/types.ts';
import type { Store } from '../../store/types.ts';
import type { Heard } from '../../voice/messages.ts';
import { CONTACTS, type Contact, INBOX, PEOPLE, type Person } from './state.ts';

export { allMembers, appNameOf } from './chats/members.ts';
export { whyNoAnswer } from './delay.ts';
export { fateOf } from './fate.ts';
export { hiddenBefore, historyLines, historyWith, timeLabel } from './history.ts';
export { fullText, transcriptText } from './message-text.ts';
export { IMPORT_CHAT, MAX_MESSAGE_LENGTH, REDO } from './state.ts';
export * from './transcript.ts';
export { waitingMessages } from './waiting/queries.ts';

/** The most recently changed is first. */
export const allPeople = (store: Store): readonly Person[] => store.open(PEOPLE).get().people;

/** Oldest first. */
export function heardWithIds(store: Store, ids: readonly string[]): Heard[] {
  if (ids.length === 0) return [];

  const lines = store.open(INBOX).backwards((json) => ids.some((id) => json.includes(id)));
  return [...lines].filter(({ id }) => ids.includes(id)).reverse();
}

export function contactWith(store: Store, person: Audience): Contact {
  const saved = store
    .open(CONTACTS)
    .get()
    .contacts.find(({ id }) => id === person);
  return saved ?? { id: person, pace: 0, slips: [] };
}

/** Whether a message clearly speaks of self-harm or of an emergency. */
export function showsDanger(text: string, patterns: SpeechPatterns): boolean {
  return matchesAny(patterns.danger, text.replaceAll('’', "'"));
}
