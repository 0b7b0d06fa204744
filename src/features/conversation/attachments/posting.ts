// Posts a message with files, from any process.

import { Fault } from '../../../lib/fault.ts';
import { t } from '../../../lib/translate.ts';
import type { Store } from '../../../store/types.ts';
import type { Attachment, Heard } from '../../../voice/messages.ts';
import { openInbox } from '../inbox.ts';
import { bytesSaved, saveFile } from './files.ts';
import { MAX_ATTACHMENTS, MAX_BYTES } from './state.ts';

export { MAX_BYTES };

/** Nothing is saved unless the inbox takes the message. */
export function postWithFiles(
  store: Store,
  message: Heard,
  files: (Attachment & { bytes: Uint8Array })[],
) {
  if (files.length > MAX_ATTACHMENTS) {
    throw new Fault('usage', t`A message may have ${MAX_ATTACHMENTS} attachments at most.`);
  }
  if (bytesSaved(store) >= MAX_BYTES.folder) {
    const waiting = t`${MAX_BYTES.folder / 1e6} MB of attachments are waiting`;
    throw new Fault('usage', t`${waiting}, which is the limit. "hh run" takes them in.`);
  }

  const inbox = openInbox(store);
  inbox.check({ ...message, attachments: files });

  const attachments = files.map(({ bytes, ...file }, index): Attachment => {
    if (file.kind === 'video') return { ...file, failure: 'unsupported' };
    return { ...file, file: saveFile(store, message.id, index, bytes) };
  });
  inbox.post({ ...message, attachments });
}
