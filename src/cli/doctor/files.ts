// The checks that need no plugins. The config, the persona and the state are each read separately.

import { existsSync } from 'node:fs';
import { whyUnwritable } from '../../lib/files.ts';
import { minuteOf } from '../../lib/format.ts';
import { t } from '../../lib/translate.ts';
import { loadConfig } from '../../runtime/config.ts';
import type { Paths } from '../../runtime/paths.ts';
import { loadPersona } from '../../runtime/persona.ts';
import { findPersona } from '../../runtime/persona-folder.ts';
import type { Warn } from '../../runtime/user-files.ts';
import { STATE_FILES } from '../../state-files.ts';
import { FORMAT, refuseForeignFolder } from '../../store/format.ts';
import { savedFormat } from '../../store/migration.ts';
import { currentStall, problemsOf, recentStall, stallMessage } from '../../store/queries.ts';
import { openStore } from '../../store/store.ts';
import {
  EDIT_FILE,
  type Finding,
  fault,
  faultsOf,
  faultsOfPluginText,
  note,
  ok,
} from './finding.ts';

const USE_OTHER_STATE = t`or point HH_STATE at another folder.`;

const openState = (folder: string) =>
  openStore({ folder, mode: 'read-only', command: 'hh doctor', files: STATE_FILES });

/** Runs a check. An error becomes faults, and each warning becomes a note. */
function runCheck(defaultFix: string, check: (warn: Warn) => Finding[]): Finding[] {
  const notes: Finding[] = [];

  try {
    const findings = check((warning) => notes.push(note(warning)));
    return [...findings, ...notes];
  } catch (error) {
    return [...faultsOf(error, defaultFix), ...notes];
  }
}

export function checkConfig(paths: Paths): Finding[] {
  return runCheck(EDIT_FILE, (warn) => {
    loadConfig(paths, warn);

    const { config } = paths;
    return [ok(existsSync(config) ? config : t`No ${config}: the defaults apply.`)];
  });
}

export function checkPersona(paths: Paths): Finding[] {
  return runCheck(EDIT_FILE, (warn) => {
    const { folder, source } = findPersona(paths);
    const { name } = loadPersona(source, warn);
    const where = source === folder ? t`in ${folder}` : t`to be copied at first run to ${folder}`;

    const unwritable = whyUnwritable(folder);
    const faults = unwritable ? [fault(unwritable, t`Make room or make it writable.`)] : [];
    return [ok(`${name}, ${where}`), ...faults];
  });
}

export function checkState({ state: folder }: Paths): Finding[] {
  return runCheck(t`Repair it, ${USE_OTHER_STATE}`, () => {
    const store = openState(folder);
    refuseForeignFolder(folder, STATE_FILES);

    const damages = store.verify(true);
    const faults = damages.map((damage) =>
      fault(damage, t`Do as it says. Until then, the life goes on without that part.`),
    );

    const unwritable = whyUnwritable(folder);
    if (unwritable) {
      faults.push(fault(unwritable, t`Make room or make it writable, ${USE_OTHER_STATE}`));
    }

    const writer = store.writer();
    if (faults.length > 0 && !writer) return faults;

    const lock = writer ? t`in use by "${writer.command}" (process ${writer.pid})` : t`not in use`;
    const saved = savedFormat(folder) ?? FORMAT;
    const format = t`format ${saved}${saved < FORMAT ? t` (its next run makes that ${FORMAT})` : ''}`;
    const summary = existsSync(folder) ? `${format}, ${lock}` : t`no life yet`;
    return [ok(`${folder}: ${summary}`), ...faults];
  });
}

/** A stall now is a fault, and a recent one is a note. */
export function checkStalls({ state: folder }: Paths): Finding[] {
  try {
    const store = openState(folder);
    const current = currentStall(store);
    const recent = recentStall(store, Date.now());

    return [
      ...(current ? [fault(current.cause, current.fix)] : []),
      ...(recent ? [note(stallMessage(recent))] : []),
    ];
  } catch {
    // `checkState` reports why the state cannot be read.
    return [];
  }
}

/** The problems that the life recorded. If it is not running they are notes, as they may be fixed by now. */
export function checkRecordedProblems({ state: folder }: Paths): Finding[] {
  try {
    const store = openState(folder);

    // `checkState` reports the damage that is still there.
    const damages = store.verify();
    const problems = Object.values(problemsOf(store)).filter(
      ({ message }) => !damages.includes(message),
    );
    if (!store.writer())
      return problems.map(({ message }) => note(t`When it last ran: ${message}`));

    return problems.flatMap(({ since, message }) =>
      faultsOfPluginText(
        t`Since ${minuteOf(since)}: ${message}`,
        t`Mend that. If it stays, restart.`,
      ),
    );
  } catch {
    // `checkState` reports why the state cannot be read.
    return [];
  }
}
