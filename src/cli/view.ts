// Opens a life for looking at: its files, with no lock and no plugins, so it is quick.
import { existsSync } from 'node:fs';
import { createCalendar } from '../lib/calendar.ts';
import { Fault } from '../lib/fault.ts';
import { loadConfig } from '../runtime/config.ts';
import { locateExisting, simulatedPaths } from '../runtime/paths.ts';
import { findPersona, loadPersona } from '../runtime/persona.ts';
import { openStore } from '../store/store.ts';
import type { Input } from './commands.ts';
import { warn as tell } from './print.ts';

export type View = ReturnType<typeof openView>;

export function openView({ home, flags }: Input, warn = tell) {
  const real = locateExisting(home);
  const paths = flags.dry ? simulatedPaths(real) : real;
  if (flags.dry && !existsSync(paths.persona)) {
    throw new Fault('absent', 'There is no simulated life yet. Run "hh dry".');
  }

  const config = loadConfig(paths, warn);
  const persona = loadPersona(flags.dry ? paths.persona : findPersona(paths).source, warn);
  const store = openStore({ folder: paths.state, mode: 'read-only', command: 'hh' });

  /** A simulated life stands still at its last moment. */
  const now = () =>
    (flags.dry && Date.parse(store.doc('self.json', { at: '' }).get().at)) || Date.now();

  return { config, persona, store, now, calendar: createCalendar(persona.timezone) };
}
