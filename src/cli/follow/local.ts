// Checks a folder or reads an OPML file that `hh follow` was given.

import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { codeOf, Fault, messageOf } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { parseOpml, type Subscription } from '../../parsers/opml.ts';
import { type Paths, simulatedPaths } from '../../runtime/paths.ts';
import { isWithin } from '../output/target.ts';

const MAX_OPML = { bytes: 5_000_000, outlines: 5000 };

const real = (path: string) => (existsSync(path) ? realpathSync(path) : path);

/** The absolute path, without links. It need not exist. */
export function pathOf(typed: string): string {
  const isFileUrl = /^file:\/\/\/(?!.*%2f)/i.test(typed);
  const path = isFileUrl ? fileURLToPath(typed) : typed.replace(/^~(?=$|[/\\])/, () => homedir());
  return real(resolve(path));
}

const contains = (folder: string, path: string) => isWithin(real(path), real(folder));

export function checkFolder(folder: string, paths: Paths) {
  const refusal = (why: string) => new Fault('usage', t`${folder} is not followed: ${why}.`);
  const states = [paths.state, simulatedPaths(paths).state];

  if (contains(folder, homedir())) throw refusal(t`it has your whole home folder. Name one in it`);
  if (contains(folder, paths.home))
    throw refusal(t`it has this life's home. Name a folder of notes`);
  if (states.some((state) => contains(folder, state) || contains(state, folder))) {
    throw refusal(t`it has this life's own state`);
  }

  try {
    accessSync(folder, constants.R_OK | constants.X_OK);
  } catch (error) {
    throw refusal(t`it cannot be read (${codeOf(error)})`);
  }
}

export function readOpml(file: string): Subscription[] {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error(t`it is not a file`);
    if (stats.size === 0) throw new Error(t`it is empty`);
    if (stats.size > MAX_OPML.bytes) throw new Error(t`it is over ${MAX_OPML.bytes / 1e6} MB`);

    const subscriptions = parseOpml(readFileSync(file));
    if (subscriptions.length === 0) throw new Error(t`it lists no feed`);
    if (subscriptions.length > MAX_OPML.outlines) {
      throw new Error(t`it lists over ${MAX_OPML.outlines} feeds`);
    }
    return subscriptions;
  } catch (error) {
    const hint = codeOf(error) === 'not-opml' ? t` For notes, give their folder.` : '';
    throw new Fault('usage', t`${file} cannot be used: ${messageOf(error)}.${hint}`);
  }
}
