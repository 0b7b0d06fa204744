// A planned change to the home, and the checks on where it may write.

import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, Fault } from '../../lib/fault.ts';
import { nearestExisting, writeText } from '../../lib/files.ts';
import { t } from '../../lib/translate.ts';
import { EXAMPLES } from '../../runtime/persona-folder.ts';
import { isInsideFolder } from './links.ts';

/** Writes files, and reports each line to print about them. */
export type Change = (report: (line: string) => void) => void;

/** Refuses a file that cannot be written, or that would be among the shipped examples. */
export function checkWritable(file: string): void {
  const existing = nearestExisting(file);
  const refusal = (cause: string) => new Fault('setup', t`${file} cannot be written: ${cause}.`);

  if (isInsideFolder(dirname(EXAMPLES), existing)) {
    throw refusal(t`it is among the shipped examples. Choose a folder of your own`);
  }

  const isFolder = statSync(existing).isDirectory();
  if (existing !== file && !isFolder) throw refusal(t`${existing} is not a folder`);
  if (existing === file && isFolder) throw refusal(t`it is a folder`);

  try {
    accessSync(existing, constants.W_OK);
  } catch (error) {
    throw refusal(t`${existing} is read-only for you (${codeOf(error)})`);
  }
}

export const jsonText = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

export function writeFile(file: string, text: string): void {
  writeText(file, text, 'w', true);
}
