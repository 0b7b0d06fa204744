// Edits a message, deletes it, or has it answered again.
import type { Context } from '../../kernel.ts';
import { audienceOf, OWNER } from '../../lib/audience.ts';
import type { Heard } from '../../voice/messages.ts';
import type { Conversation } from './conversation.ts';
import { isOwnVoice } from './message-text.ts';
import { redoRequest } from './redo.ts';
import { INBOX, REDO } from './state.ts';
import { isSaid } from './transcript.ts';
import { nextVersion } from './versions.ts';

const ERASE_DELETED = 'erase-deleted';

export type Revising = ReturnType<typeof createRevising>;

export function createRevising(ctx: Context, conversation: Conversation) {
  const { store, time } = ctx;
  const isWaiting = ({ id }: Heard) => conversation.waiting().some((one) => one.id === id);

  /** `text` is the new text or caption. An edit that changes no words is ignored. */
  function edit(previous: Heard, { text, at }: Pick<Heard, 'text' | 'at'>) {
    const spoken = previous.attachments?.filter((one) => isOwnVoice(one, previous)) ?? [];
    const whole = [text, ...spoken.map((one) => one.text)].filter(Boolean).join('\n');
    if (whole === previous.text || previous.forwarded) return;

    const was = isWaiting(previous) ? previous.was : previous.text;
    const changes = { text: whole, at, receivedAt: time.iso(), was };
    conversation.post(nextVersion(previous, { ...changes, revision: 'edited' }));
  }

  function deletedIds(): string[] {
    const lines = store.open(INBOX).backwards((json) => json.includes('"revision":"deleted"'));
    return [...lines].filter(({ revision }) => revision === 'deleted').map(({ id }) => id);
  }

  /**
   * It is out of all prompts at once. An erasure reads every file, so for a message that a guest can send
   * and delete at no cost, that waits for the night.
   */
  function remove(previous: Heard) {
    const { id, from, via } = previous;
    const mayWait = from !== OWNER && isWaiting(previous) && previous.was === undefined;

    const emptied = { id, at: time.iso(), from, text: '', via };
    conversation.post(nextVersion(emptied, { revision: 'deleted' }));
    if (!mayWait) ctx.requests.post(ERASE_DELETED, {});
  }

  /** Discards the last answer to the sender of `request`. False if the last message to them was not an answer. */
  function again({ from, via, chat }: Heard): boolean {
    const answer = conversation.history(audienceOf(from)).filter(isSaid).at(-1);
    const message = answer?.replyTo?.at(-1);

    if (message) ctx.requests.post(REDO, { message, via, chat });
    return message !== undefined;
  }

  ctx.requests.define(redoRequest(ctx, conversation));

  ctx.on('life/sleep', () => {
    if (deletedIds().length > 0) ctx.requests.post(ERASE_DELETED, {});
  });

  ctx.requests.define({
    name: ERASE_DELETED,
    run() {
      const ids = deletedIds();
      if (ids.length > 0) store.planErasure({ ids }).apply();
    },
  });

  const hasWaiting = ({ from }: Heard) => conversation.waiting().some((one) => one.from === from);

  return { edit, remove, again, hasWaiting };
}
