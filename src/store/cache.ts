// A folder of files that can be built again from the rest of the state. They are written outside the
// commits, so their reader must check that they still fit. An erasure removes them.
import {
  closeSync,
  fstatSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { makeFolder, PRIVATE_FILE, readIfExists, withDiskFaults } from '../lib/files.ts';

export interface Cache {
  /** The bytes are valid until the next call, which reuses their memory. */
  read(name: string): Buffer | undefined;
  write(name: string, content: string | Uint8Array): void;
  remove(name: string): void;
  clear(): void;
}

export function openCache(folder: string): Cache {
  let buffer = Buffer.alloc(0);

  function read(path: string) {
    const file = openSync(path, 'r');
    try {
      const { size } = fstatSync(file);
      if (size > buffer.length) buffer = Buffer.alloc(2 * size);
      return buffer.subarray(0, readSync(file, buffer, 0, size, 0));
    } finally {
      closeSync(file);
    }
  }

  function write(path: string, content: string | Uint8Array) {
    makeFolder(folder);
    writeFileSync(`${path}.next`, content, { mode: PRIVATE_FILE });
    renameSync(`${path}.next`, path);
  }

  return {
    read: (name) => readIfExists(join(folder, name), read),
    write: (name, content) => withDiskFaults(folder, () => write(join(folder, name), content)),
    remove: (name) => withDiskFaults(folder, () => rmSync(join(folder, name), { force: true })),
    clear: () => withDiskFaults(folder, () => rmSync(folder, { recursive: true, force: true })),
  };
}
