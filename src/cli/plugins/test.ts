// `hh plugins test [NAME]`: runs the tests in the plugins folder with Node's test runner.

import { spawnSync } from 'node:child_process';
import { Fault } from '../../lib/fault.ts';
import { listFolder } from '../../lib/files.ts';
import { didYouMean } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { loadTsx } from '../../plugin-loader/files.ts';
import { locateExisting } from '../../runtime/paths.ts';
import type { Input } from '../commands.ts';

const TEST_FILE = /^([^.#].*)\.test\.m?[jt]s$/;
const PRELOAD = new URL('./test-preload.js', import.meta.url).href;

/** A test gets only these variables: no credential, and nothing that names the real home. */
const VARIABLES = 'PATH LANG TERM NO_COLOR FORCE_COLOR TMPDIR TEMP TMP SystemRoot'.split(' ');

const subjectOf = (file: string) => TEST_FILE.exec(file)?.[1];

export async function run({ home, args: [, name], flags }: Input) {
  if (flags.json) throw new Fault('usage', t`"hh plugins test" has no --json.`);

  const { plugins: cwd } = locateExisting(home);
  const all = listFolder(cwd).filter(subjectOf);
  const files = all.filter((file) => name === undefined || subjectOf(file) === name);

  if (files.length === 0) {
    const subjects = all.flatMap((file) => subjectOf(file) ?? []);
    const hint = didYouMean(name ?? '', subjects) || t` "hh plugins new NAME" writes one.`;
    throw new Fault('usage', t`There is no test${name ? t` of "${name}"` : ''} in ${cwd}.${hint}`);
  }

  const stems = files.map(subjectOf);
  const isTyped = (file: string) =>
    stems.includes(/^(.*?)(?:\.test)?\.m?ts$/.exec(file)?.[1] ?? '');
  if (listFolder(cwd).some(isTyped)) await loadTsx();

  const env = Object.fromEntries(VARIABLES.map((key) => [key, process.env[key]]));
  const args = ['--import', PRELOAD, '--test', '--test-reporter=spec'];
  const paths = files.map((file) => `./${file}`);

  const { status, error } = spawnSync(process.execPath, [...args, ...paths], {
    cwd,
    env,
    stdio: 'inherit',
  });
  if (error) throw new Fault('failed', t`The tests could not be started: ${error.message}`);
  process.exitCode = status === 0 ? 0 : 1;
}
