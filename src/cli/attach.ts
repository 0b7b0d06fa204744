// `hh say --attach`: posts a message with files.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { MAX_BYTES, postWithFiles } from '../features/conversation/attachments/posting.ts';
import type { Speaker } from '../lib/audience.ts';
import { randomId } from '../lib/dice.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import type { View } from './open.ts';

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
  const misplaced = words.find((word) => extname(word) && existsSync(word));
  if (misplaced)
    throw new Fault('usage', t`${oneLine(misplaced)} is a file. Put --attach before each file.`);

  const message = { id: randomId(), at: time.iso(Date.now()), from, text: words.join(' ') };
  const files = paths.map((path) => ({ name: basename(path), bytes: read(path) }));
  postWithFiles(store, message, files);
}
