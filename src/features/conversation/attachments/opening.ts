// Opens the attachments of waiting messages. Each message is then replaced by a version with what they hold.
import type { Context } from '../../../kernel.ts';
import { cut } from '../../../lib/text.ts';
import type { Attachment, Heard } from '../../../voice/messages.ts';
import { isOwnVoice } from '../message-text.ts';
import type { PendingReply } from '../reply-queue.ts';
import { MAX_MESSAGE_LENGTH } from '../state.ts';
import { nextVersion } from '../versions.ts';
import { isUnopened, pruneFiles, removeFile } from './files.ts';

type Filter = (attachment: Attachment, message: Heard) => boolean;

/** One attachment at a time, so that a stop or a failure does not have another one paid for twice. */
async function openOne(ctx: Context, message: Heard, attachment: Attachment) {
  const { contentOf } = await import('./content.ts');
  const { attachments = [] } = message;

  const opened = { ...attachment, file: undefined, ...(await contentOf(ctx, message, attachment)) };
  const spoken = isOwnVoice(opened, message) ? opened.text : '';
  const version = nextVersion(message, {
    revision: 'opened',
    text: cut([message.text, spoken].filter(Boolean).join('\n'), MAX_MESSAGE_LENGTH),
    attachments: attachments.map((one) => (one === attachment ? opened : one)),
  });

  // If it was edited or deleted meanwhile, the later version counts.
  if (!ctx.conversation.waiting().some(({ id }) => id === message.id)) return;

  ctx.conversation.post(version);
  removeFile(ctx.store, attachment);
  pruneFiles(ctx.store, ctx.conversation.waiting(), ctx.time.now());
}

/**
 * Brings `pending.messages` up to date as it goes, so the rest of an album that arrives meanwhile gets the
 * same answer. It rejects if the model is failing, and the attachment then waits with its message.
 */
export async function openAttachments(
  ctx: Context,
  pending: PendingReply,
  isWanted: Filter = () => true,
) {
  const firstIn = (message: Heard) =>
    message.attachments?.find((one) => isUnopened(one) && isWanted(one, message));

  for (;;) {
    const message = pending.messages.find(firstIn);
    if (!message) return;

    await openOne(ctx, message, firstIn(message) as Attachment);
    pending.messages = ctx.conversation.waiting().filter(({ from }) => from === pending.speaker);
  }
}
