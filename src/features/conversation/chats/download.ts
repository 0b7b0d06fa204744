// Downloads a message's attachments as it arrives, since their addresses expire and may hold a token.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { codeOf, isFatal, messageOf } from '../../../lib/fault.ts';
import type { Attachment, Heard } from '../../../voice/messages.ts';
import { bytesSaved, saveFile } from '../attachments/files.ts';
import { MAX_BYTES } from '../attachments/state.ts';
import type { ChatAttachment } from './types.ts';

/** Resolves to the line's attachments, each with its file or its failure. */
export async function download(ctx: Context, line: Heard, given: readonly ChatAttachment[]) {
  const { store } = ctx;
  const maxSaved = line.from === OWNER ? MAX_BYTES.folder : MAX_BYTES.forGuests;

  async function fetchOne(index: number): Promise<Partial<Attachment>> {
    const attachment = given[index];
    if (!attachment?.download) return {};
    if ((attachment.size ?? 0) > MAX_BYTES.each) return { failure: 'too-large' };
    if (bytesSaved(store) >= maxSaved) return { failure: 'too-many' };

    try {
      const bytes = await attachment.download(MAX_BYTES.each);
      if (bytes.length > MAX_BYTES.each) return { failure: 'too-large' };
      return { file: saveFile(store, line.id, index, bytes) };
    } catch (error) {
      if (isFatal(error)) throw error;
      if (codeOf(error) === 'too-large') return { failure: 'too-large' };
      return { failure: 'download', cause: ctx.net.scrub(messageOf(error)) };
    }
  }

  const attachments: Attachment[] = [];
  for (const [index, attachment] of (line.attachments ?? []).entries()) {
    attachments.push({ ...attachment, ...(!attachment.failure && (await fetchOne(index))) });
  }
  return attachments;
}
