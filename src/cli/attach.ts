// `hh say --attach`: posts a message with files.
import { readFileSync, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { bytesSaved, saveFile } from '../features/conversation/attachments/files.ts';
import { MAX_ATTACHMENTS, MAX_BYTES } from '../features/conversation/attachments/state.ts';
import { openInbox } from '../features/conversation/inbox.ts';
import type { Speaker } from '../lib/audience.ts';
import { randomId } from '../lib/dice.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { oneLine } from '../lib/text.ts';
import type { Attachment } from '../voice/messages.ts';
import type { View } from './open.ts';

/** A recording counts as the sender's voice. Any file that is not here is tried as a document. */
const BY_EXTENSION: [RegExp, Attachment['kind'], string?][] = [
  [/^\.(?:jpe?g|png|gif|webp|heic|avif|bmp|tiff?)$/, 'picture'],
  [/^\.(?:ogg|oga|opus|mp3|m4a|wav|flac)$/, 'voice'],
  [/^\.(?:mp4|mov|mkv|avi|webm)$/, 'video'],
  [/^\.html?$/, 'file', 'text/html'],
];

function attachmentFor(path: string): Attachment {
  const extension = extname(path).toLowerCase();
  const [, kind = 'file', type] = BY_EXTENSION.find(([pattern]) => pattern.test(extension)) ?? [];
  return { kind, type, name: oneLine(basename(path)) };
}

function read(path: string): Buffer {
  const refusal = (why: string) => new Fault('usage', `Cannot attach ${oneLine(path)}: ${why}.`);

  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw refusal('it is not a file');
    if (stats.size === 0) throw refusal('it is empty');
    if (stats.size > MAX_BYTES.each) throw refusal(`the limit is ${MAX_BYTES.each / 1e6} MB`);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof Fault) throw error;
    throw refusal(codeOf(error) === 'ENOENT' ? 'there is no such file' : codeOf(error));
  }
}

/** Nothing is saved unless every file can be read, and the inbox takes the message. */
export function postWithFiles({ store, time }: View, from: Speaker, text: string, paths: string[]) {
  if (paths.length > MAX_ATTACHMENTS) {
    throw new Fault('usage', `A message may have ${MAX_ATTACHMENTS} attachments at most.`);
  }
  if (bytesSaved(store) >= MAX_BYTES.folder) {
    const waiting = `${MAX_BYTES.folder / 1e6} MB of attachments are waiting`;
    throw new Fault('usage', `${waiting}, which is the limit. "hh run" takes them in.`);
  }

  const inbox = openInbox(store);
  const contents = paths.map(read);
  const attachments = paths.map(attachmentFor);
  const message = { id: randomId(), at: time.iso(Date.now()), from, text, attachments };
  inbox.check(message);

  for (const [index, attachment] of attachments.entries()) {
    if (attachment.kind === 'video') attachment.failure = 'unsupported';
    else attachment.file = saveFile(store, message.id, index, contents[index] as Buffer);
  }
  inbox.post(message);
}
