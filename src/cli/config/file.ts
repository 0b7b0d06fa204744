// Reads the exact text of config.json, and replaces it in one step.

import { chmodSync, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { readIfExists, readText, syncFolder, withDiskFaults, writeText } from '../../lib/files.ts';
import { t } from '../../lib/translate.ts';
import { isRecord } from '../../lib/validate.ts';
import { MAX_BYTES, readUserJson } from '../../runtime/user-files.ts';
import { checkWritable } from '../init/change.ts';

const EMPTY = '{}\n';

/** The text without its byte order mark. */
export const jsonIn = (text: string) => text.replace(/^\uFEFF/, '');
export const valuesIn = (text: string): Record<string, unknown> => JSON.parse(jsonIn(text));

/** Its values may be wrong, but it must be a JSON object. */
export function readConfigText(file: string): string {
  const values = readUserJson(file);
  if (values !== undefined && !isRecord(values)) {
    throw new Fault('setup', t`${file} must be an object in { }.`);
  }
  return readText(file) ?? EMPTY;
}

/** Returns false, and saves nothing, if the file is no longer `before`. A link and the file's mode stay. */
export function saveConfigText(file: string, before: string, after: string): boolean {
  if (Buffer.byteLength(after) > MAX_BYTES) {
    throw new Fault('usage', t`That would take ${file} over the limit of 1 MB.`);
  }

  const target = readIfExists(file, (path) => realpathSync(path)) ?? file;
  const temporary = `${target}.${process.pid}.tmp`;
  const mode = readIfExists(target, (path) => statSync(path).mode);
  checkWritable(target);

  return withDiskFaults(target, () => {
    try {
      writeText(temporary, after, 'w', true);
      if (mode !== undefined) chmodSync(temporary, mode);
      if ((readText(target) ?? EMPTY) !== before) return false;

      renameSync(temporary, target);
      syncFolder(dirname(target));
      return true;
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}
