// Goes through every file of the state, declared or not, and takes out what an erasure matches. So a
// new file, or a plugin's, is covered without a line of code.
import { isRecord, parseJson } from '../../lib/validate.ts';
import type { StateFile } from '../declarations.ts';
import { isLitter } from '../format.ts';
import { SPARES } from '../state.ts';
import type { Store } from '../types.ts';
import { sweepFile } from './sweep-file.ts';
import type { Matcher } from './types.ts';

/** The declarations of a file. A rotated half has its log's, and a file in a folder has the folder's. */
function declarationsOf(files: readonly StateFile[], name: string): StateFile[] {
  const own = files.filter(({ file }) => file === name.replace(/\.1\.jsonl$/, '.jsonl'));
  return own.length > 0 ? own : files.filter(({ file }) => name.startsWith(`${file}/`));
}

/** Returns the passages that match, by file. With `isWriting` it also takes them out, uncommitted. */
export function sweep(store: Store, matcher: Matcher, isWriting: boolean): Map<string, string[]> {
  const found = new Map<string, string[]>();
  const sparePrefix = `${SPARES.file}/`;
  const isSpare = (name: string) => name.startsWith(sparePrefix);

  function visit(name: string) {
    const original = isSpare(name) ? name.slice(sparePrefix.length) : name;
    const declared = declarationsOf(store.files, original);
    const { kind, erasure } = declared[0] ?? {};

    if (isLitter(name) || erasure === 'remove') return isWriting && store.write(name, undefined);
    if (kind === 'lock' || erasure === 'skip' || name.endsWith('.lock')) return;

    const { text, save } = store.edit(name);
    const passages: string[] = [];
    const onPassage = (passage: string) => void passages.push(passage);

    // A spare follows its document, unless that is damaged.
    const current = isSpare(name) ? store.read(original) : undefined;
    const isCopied = isRecord(parseJson(current ?? ''));
    const swept = isCopied ? current : sweepFile({ name, declared, matcher, onPassage }, text);

    if (passages.length > 0) found.set(name, passages);
    if (!isWriting || swept === text) return;

    if (swept === undefined) store.write(name, undefined);
    else save(swept);
  }

  const names = store.walk();
  for (const name of [...names.filter((one) => !isSpare(one)), ...names.filter(isSpare)])
    visit(name);
  return found;
}
