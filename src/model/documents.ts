// Opens a document of the engine. A process that runs beside the daemon may not write, so it keeps
// its changes in memory.
import type { DocumentFile } from '../store/declarations.ts';
import type { Store } from '../store/types.ts';

export function openDocument<T extends object>(store: Store, file: DocumentFile<T>) {
  let unsaved: T | undefined;

  const get = (): Readonly<T> => unsaved ?? store.open(file).get();

  function set(value: T) {
    unsaved = store.isWriter?.() ? undefined : value;
    if (!unsaved) store.open(file).update((saved) => Object.assign(saved, value));
  }

  return { get, set };
}
