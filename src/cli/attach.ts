// `hh say --attach`: posts a message with files.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { MAX_BYTES, postWithFiles } from '../features/conversation/attachments/posting.ts';
import type { Speaker } from '../lib/audience.ts';
import { randomId } from '../lib/dice.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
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
  const refusal = (why: string) => new Fault('usage', t`Cannot attach ${oneLine(path)}: ${why}.`);

  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw refusal(t`it is not a file`);
    if (stats.size === 0) throw refusal(t`it is empty`);
    if (stats.size > MAX_BYTES.each) throw refusal(t`the limit is ${MAX_BYTES.each / 1e6} MB`);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof Fault) throw error;
    throw refusal(codeOf(error) === 'ENOENT' ? t`there is no such file` : codeOf(error));
  }
}

export function attach({ store, time }: View, from: Speaker, words: string[], paths: string[]) {
  const stray = words.find((word) => extname(word) && existsSync(word));
  if (stray)
    throw new Fault('usage', t`${oneLine(stray)} is a file. Put --attach before each file.`);

  const message = { id: randomId(), at: time.iso(Date.now()), from, text: words.join(' ') };
  const files = paths.map((path) => ({ ...attachmentFor(path), bytes: read(path) }));
  postWithFiles(store, message, files);
}
