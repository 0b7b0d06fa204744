// Posts a message with files, from any process.

import { Fault } from '../../../lib/fault.ts';
import { cut, oneLine } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import type { Store } from '../../../store/types.ts';
import type { Attachment, Heard } from '../../../voice/messages.ts';
import { openInbox } from '../inbox.ts';
import { bytesSaved, saveFile } from './files.ts';
import { MAX_ATTACHMENTS, MAX_BYTES } from './state.ts';

export { MAX_BYTES };

/** A recording counts as the sender's voice. Any file that is not here is tried as a document. */
const BY_EXTENSION: [RegExp, Attachment['kind'], string?][] = [
  [/\.(?:jpe?g|png|gif|webp|heic|avif|bmp|tiff?)$/i, 'picture'],
  [/\.(?:ogg|oga|opus|mp3|m4a|wav|flac)$/i, 'voice'],
  [/\.(?:mp4|mov|mkv|avi|webm)$/i, 'video'],
  [/\.html?$/i, 'file', 'text/html'],
];
const MAX_NAME_LENGTH = 255;

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

function withKind({ name, bytes }: NamedBytes) {
  const [, kind = 'file', type] = BY_EXTENSION.find(([pattern]) => pattern.test(name)) ?? [];
  return { kind, type, name: cut(oneLine(name), MAX_NAME_LENGTH), bytes };
}

/** Nothing is saved unless the inbox takes the message. */
export function postWithFiles(store: Store, message: Heard, given: readonly NamedBytes[]) {
  const files = given.map(withKind);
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
