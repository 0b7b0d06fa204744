// Opens a document of the engine. A process that runs beside the daemon may not write, so its
// changes last only as long as it does.
import type { DocumentFile } from '../store/declarations.ts';
import type { Store } from '../store/types.ts';

export function openDocument<T extends object>(store: Store, file: DocumentFile<T>) {
  const get = () => store.open(file).get();

  function update(change: (value: T) => unknown) {
    if (store.isWriter?.()) store.open(file).update(change);
    else change(get());
  }

  return { get, update };
}
