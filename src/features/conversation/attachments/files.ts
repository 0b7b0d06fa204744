// Saves, reads and removes the files of attachments. Any process may save one, before it posts the message.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder, readIfExists } from '../../../lib/files.ts';
import { sum } from '../../../lib/math.ts';
import { HOUR } from '../../../lib/units.ts';
import type { Store } from '../../../store/types.ts';
import type { Attachment, Heard } from '../../../voice/messages.ts';
import { firstIdOf } from '../versions.ts';
import { ATTACHMENTS, MAX_DOCUMENTS } from './state.ts';

/** A file is saved before its message is posted, so a new one with no message is not yet an orphan. */
const ORPHAN_AFTER_MS = HOUR;

const folderOf = (store: Store) => store.cache(ATTACHMENTS);

/** A name from an inbox that was edited by hand must not lead out of the folder. */
const isFileName = (name = '') => /^[\w-]+\.(?:bin|txt)$/.test(name);

const messageIdOf = (name: string) => name.replace(/-\d+\.\w+$/, '');

export const isUnopened = ({ file, text, failure }: Attachment) =>
  file !== undefined && text === undefined && !failure;

/** Newest first. */
function savedFiles(store: Store) {
  const folder = join(store.folder, ATTACHMENTS.file);

  return listFolder(folder)
    .flatMap((name) => {
      const stats = readIfExists(join(folder, name), (path) => statSync(path));
      return stats ? { name, size: stats.size, savedAt: stats.mtimeMs } : [];
    })
    .sort((a, b) => b.savedAt - a.savedAt);
}

export const bytesSaved = (store: Store) => sum(savedFiles(store).map(({ size }) => size));

/** Saves the bytes of a message's attachment, or a document's text. Returns the file's name. */
export function saveFile(store: Store, id: string, index: number, content: Uint8Array | string) {
  const name = `${firstIdOf(id)}-${index}.${typeof content === 'string' ? 'txt' : 'bin'}`;
  folderOf(store).write(name, content);
  return name;
}

export function readFile(store: Store, { file }: Attachment): Buffer | undefined {
  return isFileName(file) ? folderOf(store).read(`${file}`) : undefined;
}

export function removeFile(store: Store, { file }: Attachment) {
  if (isFileName(file)) folderOf(store).remove(`${file}`);
}

/** The texts that are kept of a message's documents. */
export function documentsOf(store: Store, { attachments = [] }: Heard): string[] {
  const documents = attachments.filter(({ file }) => file?.endsWith('.txt'));
  return documents.flatMap((one) => readFile(store, one)?.toString() ?? []);
}

/** They go with the next commit. */
export function removeFilesOf(store: Store, messageIds: ReadonlySet<string>) {
  const ids = new Set([...messageIds].map(firstIdOf));

  for (const { name } of savedFiles(store)) {
    if (ids.has(messageIdOf(name))) store.write(`${ATTACHMENTS.file}/${name}`, undefined);
  }
}

/** Removes the oldest documents above their limit, and the bytes for which no message waits. */
export function pruneFiles(store: Store, waiting: readonly Heard[], now: number) {
  const ids = new Set(waiting.map(({ id }) => firstIdOf(id)));
  const unused = savedFiles(store).filter(({ name }) => !ids.has(messageIdOf(name)));

  const documents = unused.filter(({ name }) => name.endsWith('.txt'));
  const orphans = unused.filter(
    (file) => !documents.includes(file) && now - file.savedAt > ORPHAN_AFTER_MS,
  );
  for (const { name } of [...documents.slice(MAX_DOCUMENTS), ...orphans]) {
    folderOf(store).remove(name);
  }
}
