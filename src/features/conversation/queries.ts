// Reads the conversation: the transcript, the history for a prompt, and the messages that wait.
import type { Audience, Speaker } from '../../lib/audience.ts';
import { matchesAny } from '../../lib/text.ts';
import type { SpeechPatterns } from '../../locales/types.ts';
import type { LifeView, Store } from '../../store/types.ts';
import type { Heard } from '../../voice/messages.ts';
import { openInbox } from './inbox.ts';
import { CONTACTS, type Contact, PEOPLE, type Person, REPLY_QUOTAS } from './state.ts';

export { hiddenBefore, historyLines, historyWith, timeLabel } from './history.ts';
export { transcriptText } from './message-text.ts';
export * from './transcript.ts';

/** The most recently changed is first. */
export const allPeople = (store: Store): readonly Person[] => store.open(PEOPLE).get().people;

/** The unanswered messages, oldest first. */
export const waitingMessages = (store: Store): Heard[] => openInbox(store).waiting();

/** Whether this person was told today that their answer will come tomorrow. */
export function isDeferredToday(
  { store, time }: Pick<LifeView, 'store' | 'time'>,
  person: Speaker,
) {
  const { day, told } = store.open(REPLY_QUOTAS).get().replies;
  return day === time.date(time.now()) && told.includes(person);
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
