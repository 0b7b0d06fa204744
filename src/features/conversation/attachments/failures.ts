// The lines that tell a person which attachments could not be taken in.
import { OWNER } from '../../../lib/audience.ts';
import { leakIn } from '../../../lib/leaks.ts';
import type { Locale } from '../../../locales/types.ts';
import type { Attachment, Heard } from '../../../voice/messages.ts';
import { isUnopened } from './files.ts';
import { MAX_BYTES } from './state.ts';

const BYTES_IN_MB = 1_000_000;

/** Only the owner learns the cause, with its fix. */
export function notesOnFailures(messages: readonly Heard[], { chat, story }: Locale): string[] {
  function noteOn(attachment: Attachment, { from }: Heard): string[] {
    const { kind, cause = '', failure = isUnopened(attachment) && 'unreadable' } = attachment;
    if (!failure) return [];

    const what = story.message.kinds[kind] ?? story.message.kinds.other;
    const note = chat.failures[failure](what, MAX_BYTES.each / BYTES_IN_MB);
    return [from === OWNER && cause && !leakIn(cause) ? `${note} ${cause}` : note];
  }

  const fresh = messages.filter(({ was }) => was === undefined);
  const notes = fresh.flatMap((one) =>
    (one.attachments ?? []).flatMap((part) => noteOn(part, one)),
  );
  return [...new Set(notes)];
}
