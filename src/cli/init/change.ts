// A change to the home, planned now and made later, and the checks on where it may write.
import { accessSync, constants, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, Fault } from '../../lib/fault.ts';
import { nearestExisting, writeText } from '../../lib/files.ts';
import { EXAMPLES } from '../../runtime/persona.ts';
import { isWithin } from './within.ts';

/** Writes, and tells what it did. */
export type Change = (tell: (line: string) => void) => void;

/** Refuses a file that could not be written, or that would land among the shipped examples. */
export function checkWritable(file: string): void {
  const found = nearestExisting(file);
  const refuse = (cause: string) => new Fault('setup', `${file} cannot be written: ${cause}.`);

  if (isWithin(dirname(EXAMPLES), found)) {
    throw refuse('it is among the shipped examples. Choose a folder of your own');
  }
  if (found !== file && !statSync(found).isDirectory()) throw refuse(`${found} is not a folder`);
  if (found === file && statSync(found).isDirectory()) throw refuse('it is a folder');

  try {
    accessSync(found, constants.W_OK);
  } catch (error) {
    throw refuse(`${found} is read-only for you (${codeOf(error)})`);
  }
}

export const jsonText = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;

export function write(file: string, text: string): void {
  writeText(file, text, 'w', true);
}
