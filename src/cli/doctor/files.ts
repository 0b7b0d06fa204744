// The checks that need no plugins: config, persona and state, each read on its own.

import { existsSync } from 'node:fs';
import { whyUnwritable } from '../../lib/files.ts';
import { loadConfig } from '../../runtime/config.ts';
import type { Paths } from '../../runtime/paths.ts';
import { findPersona, loadPersona } from '../../runtime/persona.ts';
import { STATE_FILES } from '../../state-files.ts';
import { FORMAT, refuseForeignFolder } from '../../store/format.ts';
import { problemsOf } from '../../store/queries.ts';
import { openStore } from '../../store/store.ts';
import type { Store } from '../../store/types.ts';
import { minuteOf } from '../print.ts';
import { attempt, type Finding, fault, faultsIn, note, ok } from './finding.ts';

export const EDIT = 'Correct that in the file.';

export async function checkConfig(paths: Paths): Promise<Finding[]> {
  const warnings: Finding[] = [];
  const found = await attempt(EDIT, () => {
    loadConfig(paths, (warning) => warnings.push(note(warning)));
    return [
      ok(existsSync(paths.config) ? paths.config : `No ${paths.config}: the defaults apply.`),
    ];
  });
  return [...found, ...warnings];
}

export async function checkPersona(paths: Paths): Promise<Finding[]> {
  const warnings: Finding[] = [];
  const found = await attempt(EDIT, () => {
    const { folder, source } = findPersona(paths);
    const { name } = loadPersona(source, (warning) => warnings.push(note(warning)));
    const who = ok(
      `${name}, ${source === folder ? 'in' : 'to be copied at first run to'} ${folder}`,
    );

    const refusal = whyUnwritable(folder);
    return refusal ? [who, fault(refusal, 'Make room or make it writable.')] : [who];
  });
  return [...found, ...warnings];
}

const damagedDocuments = (store: Store): Finding[] =>
  store.verify().map((damage) => fault(damage, 'Repair it, or leave it to "hh run".'));

/** What stops a life from opening its state. */
export function checkState({ state: folder }: Paths): Promise<Finding[]> {
  const elsewhere = 'or point HH_STATE at another folder.';

  return attempt(`Repair it, ${elsewhere}`, () => {
    const store = openStore({
      folder,
      mode: 'read-only',
      command: 'hh doctor',
      files: STATE_FILES,
    });
    refuseForeignFolder(folder, STATE_FILES);

    const faults = damagedDocuments(store);
    const refusal = whyUnwritable(folder);
    if (refusal) faults.push(fault(refusal, `Make room or make it writable, ${elsewhere}`));

    const writer = store.writer();
    const lock = writer ? `in use by "${writer.command}" (process ${writer.pid})` : 'not in use';
    const summary = existsSync(folder) ? `format ${FORMAT}, ${lock}` : 'no life yet';
    return faults.length > 0 && !writer ? faults : [ok(`${folder}: ${summary}`), ...faults];
  });
}

/** A life that has stopped may have been mended since, and finds its problems afresh at a start. */
export function standingProblems({ state: folder }: Paths): Finding[] {
  try {
    const store = openStore({
      folder,
      mode: 'read-only',
      command: 'hh doctor',
      files: STATE_FILES,
    });

    return Object.values(problemsOf(store)).flatMap(({ since, message }) =>
      store.writer()
        ? faultsIn(`Since ${minuteOf(since)}: ${message}`, 'Mend that, and start it again.')
        : [note(`When it last ran: ${message}`)],
    );
  } catch {
    // `checkState` has said why they cannot be read.
    return [];
  }
}
