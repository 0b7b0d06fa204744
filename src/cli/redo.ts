// Has the last message answered again, or changes it, for `hh chat` and `hh say`.
import { openInbox } from '../features/conversation/inbox.ts';
import { historyWith, isSaid, REDO } from '../features/conversation/queries.ts';
import { audienceOf, type Speaker } from '../lib/audience.ts';
import { Fault } from '../lib/fault.ts';
import type { Heard } from '../voice/messages.ts';
import { askLife } from './ask.ts';
import type { Input } from './commands.ts';
import type { View } from './open.ts';

/** The last message is looked for among this many lines. */
const LATEST_LINES = 20;

function latestLines({ store }: View, speaker: Speaker) {
  store.refresh();
  return historyWith(store, audienceOf(speaker), { maxLines: LATEST_LINES });
}

export function lastMessageOf(view: View, speaker: Speaker): Heard {
  const message = latestLines(view, speaker).findLast((line): line is Heard => !isSaid(line));
  if (!message) throw new Fault('usage', view.words.commands.status.nothingToEdit);
  return message;
}

/** Without `text`, the same words are answered again. `via` is the channel that gets the answer. */
export async function redo(
  input: Input,
  view: View,
  speaker: Speaker,
  text?: string,
  via?: string,
) {
  const message = lastMessageOf(view, speaker);
  const last = latestLines(view, speaker).at(-1);
  const isAnswered = last && isSaid(last) && last.replyTo?.includes(message.id);

  if (text !== undefined) openInbox(view.store).check({ ...message, text, revision: undefined });
  else if (!isAnswered) throw new Fault('usage', view.words.commands.status.nothingAgain);

  await askLife(input, REDO, { message: message.id, text, via });
}
