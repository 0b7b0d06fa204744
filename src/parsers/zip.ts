// Lists the files of a zip archive, and unpacks them in memory. Other bytes may precede the archive.

import { inflateRawSync } from 'node:zlib';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';

const DIRECTORY_END = Buffer.from('PK\x05\x06', 'latin1');
const DIRECTORY_END_BYTES = 22;
/** The end of the directory is followed only by a comment of at most this size. */
const MAX_COMMENT_BYTES = 0xffff;
const HEADER_BYTES = { directory: 46, local: 30 };
const STORED = 0;

export interface ZipEntry {
  path: string;
  /** Its size once unpacked, as the archive states it. */
  size: number;
  /** Throws if it unpacks to more than `size`. */
  read(): Buffer;
}

function directoryEndIn(bytes: Buffer): number {
  const at = bytes.lastIndexOf(DIRECTORY_END, -DIRECTORY_END_BYTES);
  return at >= bytes.length - DIRECTORY_END_BYTES - MAX_COMMENT_BYTES ? at : -1;
}

export const isZip = (bytes: Buffer) => directoryEndIn(bytes) >= 0;

function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    throw new Fault('usage', t`the zip archive is damaged or encrypted`);
  }
}

function entryAt(bytes: Buffer, header: number, archiveStart: number): ZipEntry {
  const pathStart = header + HEADER_BYTES.directory;
  const path = bytes.toString('utf8', pathStart, pathStart + bytes.readUInt16LE(header + 28));
  const size = bytes.readUInt32LE(header + 24);

  function unpack(): Buffer {
    const local = archiveStart + bytes.readUInt32LE(header + 42);
    const start =
      local + HEADER_BYTES.local + bytes.readUInt16LE(local + 26) + bytes.readUInt16LE(local + 28);
    const packed = bytes.subarray(start, start + bytes.readUInt32LE(header + 20));

    const isStored = bytes.readUInt16LE(header + 10) === STORED;
    return isStored ? packed : inflateRawSync(packed, { maxOutputLength: size + 1 });
  }

  return { path, size, read: () => orDamaged(unpack) };
}

export function zipEntries(bytes: Buffer): ZipEntry[] {
  return orDamaged(() => {
    const end = directoryEndIn(bytes);
    let header = end - bytes.readUInt32LE(end + 12);
    const archiveStart = header - bytes.readUInt32LE(end + 16);

    return Array.from({ length: bytes.readUInt16LE(end + 10) }, () => {
      const entry = entryAt(bytes, header, archiveStart);
      const [path = 0, extra = 0, comment = 0] = [28, 30, 32].map((field) =>
        bytes.readUInt16LE(header + field),
      );
      header += HEADER_BYTES.directory + path + extra + comment;
      return entry;
    });
  });
}
