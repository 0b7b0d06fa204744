// Reads and writes whole files. Only a missing file counts as absent; other errors are faults.

import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  statfsSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { codeOf, Fault, messageOf } from './fault.ts';
import { t } from './translate.ts';

/** State is private to the owner's account. */
export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

/**
 * Text is read and written in blocks. Once glibc has freed an allocation of over 128 KB, it keeps more
 * freed memory for good: about 8 MB in a daemon that has read one file of a megabyte in one piece.
 */
const BLOCK_BYTES = 32 * 1024;
const block = Buffer.allocUnsafe(BLOCK_BYTES);

/** The result of `read`, or undefined if the path does not exist. */
export function readIfExists<T>(path: string, read: (path: string) => T): T | undefined {
  try {
    return read(path);
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw new Fault('unreadable', t`${path} cannot be read: ${messageOf(error)}`);
  }
}

function readBlocks(path: string): string {
  const file = openSync(path, 'r');
  try {
    const decoder = new StringDecoder();
    let text = '';

    for (let length = readSync(file, block); length > 0; length = readSync(file, block)) {
      text += decoder.write(block.subarray(0, length));
    }
    return text + decoder.end();
  } finally {
    closeSync(file);
  }
}

function writeBlocks(file: number, text: string): void {
  const encoder = new TextEncoder();

  for (let start = 0; start < text.length; ) {
    const { read, written } = encoder.encodeInto(text.slice(start), block);
    writeFileSync(file, block.subarray(0, written));
    start += read;
  }
}

export function readText(path: string): string | undefined {
  return readIfExists(path, readBlocks);
}

export function listFolder(path: string): string[] {
  return readIfExists(path, () => readdirSync(path).sort()) ?? [];
}

/** The path if it exists, or else its nearest existing ancestor. */
export function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

export function makeFolder(path: string): void {
  mkdirSync(path, { recursive: true, mode: PRIVATE_FOLDER });
}

function describeDiskError(path: string, code: string): string | undefined {
  const causes: Record<string, string> = {
    ENOSPC: t`the disk is full`,
    EDQUOT: t`the disk quota is used up`,
    EFBIG: t`a file has reached the largest size allowed`,
    EROFS: t`the disk is read-only`,
    EACCES: t`permission is denied`,
    EPERM: t`permission is denied`,
    EIO: t`the disk is failing`,
  };
  return causes[code] && t`${path} cannot be written: ${causes[code]}.`;
}

/** Runs a write, and converts a disk error into a "disk" fault. */
export function withDiskFaults<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    // Creating a folder on a read-only disk fails with ENOENT, which hides the real cause.
    const reason =
      codeOf(error) === 'ENOENT' ? whyUnwritable(path) : describeDiskError(path, codeOf(error));
    throw reason ? new Fault('disk', reason) : error;
  }
}

/** The approximate disk space that one step may need. */
export const MIN_FREE_BYTES = 256 * 1024;

/** Why a folder, or its nearest existing ancestor, is not writable. The check writes nothing. */
export function whyUnwritable(folder: string): string | undefined {
  const nearest = nearestExisting(folder);

  try {
    accessSync(nearest, constants.W_OK | constants.X_OK);
    const { blocks, bavail, bsize } = statfsSync(nearest);
    return blocks > 0 && bavail * bsize < MIN_FREE_BYTES
      ? describeDiskError(folder, 'ENOSPC')
      : undefined;
  } catch (error) {
    return describeDiskError(folder, codeOf(error));
  }
}

/** Writes ("w") or appends ("a"). If `durable`, returns only after an fsync. */
export function writeText(path: string, text: string, flag: 'w' | 'a', durable: boolean): void {
  makeFolder(dirname(path));
  const file = openSync(path, flag, PRIVATE_FILE);
  try {
    // An append is one write, so that the lines of two processes cannot mix.
    if (flag === 'a') writeFileSync(file, text);
    else writeBlocks(file, text);
    if (durable) fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** Syncs a folder, so that the renames in it survive a power failure. */
export function syncFolder(path: string): void {
  if (process.platform === 'win32') return;

  const folder = openSync(path, 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}
