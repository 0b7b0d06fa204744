// Reads which messages wait, and until when. `hh status` needs only this, and so loads no transcript.
import type { Store } from '../../../store/types.ts';
import type { Heard } from '../../../voice/messages.ts';
import { openInbox } from '../inbox.ts';

export { spentUntil } from '../delay.ts';

/** The unanswered messages, oldest first. */
export const waitingMessages = (store: Store): Heard[] => openInbox(store).waiting();
