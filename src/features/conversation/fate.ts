// Reads what has become of one message, for a process that waits for its answer.
import { audienceOf } from '../../lib/audience.ts';
import { hasUnfinishedCommit, waitingRequests } from '../../store/queries.ts';
import type { Store } from '../../store/types.ts';
import type { Heard, Said } from '../../voice/messages.ts';
import { saidBackwards } from '../../voice/queries.ts';
import { openInbox } from './inbox.ts';
import { INBOX } from './state.ts';

export interface Fate {
  /** False once it was answered or let rest. */
  isWaiting: boolean;
  answer?: Said;
  /** The last thing said to its sender, if that is a notice. It may be older than the message. */
  notice?: Said;
}

/** How far to look back. It covers all that can be said while one message is awaited. */
const MAX_LINES = 200;

function latestSaidTo(store: Store, { from }: Heard): Said[] {
  const found: Said[] = [];
  let left = MAX_LINES;

  for (const said of saidBackwards(store)) {
    if (left-- <= 0) break;
    if (said.to === audienceOf(from)) found.push(said);
  }
  return found;
}

/** A message that confirms an erasure is erased too, so the report of that erasure cannot name it. */
function reportOfErasure(store: Store, { id, at }: Heard, said: readonly Said[]) {
  const isReport = (one: Said) => one.notesAt === 0 && Date.parse(one.at) >= Date.parse(at);
  const report = said.find(isReport);
  const isErased = () =>
    !store
      .open(INBOX)
      .tail(MAX_LINES)
      .some((line) => line.id === id);
  return report && isErased() ? report : undefined;
}

export function fateOf(store: Store, message: Heard): Fate {
  const { id } = message;

  // A commit changes its files one by one. In this order, an answer in mid-commit is not taken for silence.
  const isWaiting =
    openInbox(store)
      .waiting()
      .some((one) => one.id === id) ||
    hasUnfinishedCommit(store) ||
    waitingRequests(store).some(({ args }) => args?.ids?.includes(id)) ||
    hasUnfinishedCommit(store);

  const said = latestSaidTo(store, message);
  const answer =
    said.find(({ replyTo }) => replyTo?.includes(id)) ??
    (isWaiting ? undefined : reportOfErasure(store, message, said));
  return { isWaiting: isWaiting && !answer, answer, notice: said[0]?.notice && said[0] };
}
