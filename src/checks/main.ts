// The program that runs one gate inside the sandbox, and prints its report after the password.
import { readFileSync, rmSync, writeSync } from 'node:fs';
import { messageOf } from '../lib/fault.ts';
import { loadConfig } from '../runtime/config.ts';
import { locate } from '../runtime/paths.ts';
import { loadPersona } from '../runtime/persona.ts';
import { loadAndUnload } from './load.ts';
import { liveAMonth } from './rehearsal.ts';

const [gate = '', plugin = '', seed = ''] = process.argv.slice(2);
const password = readFileSync('password', 'utf8');
rmSync('password');

function checkSettings() {
  const refuse = (warning: string) => {
    throw new Error(warning);
  };
  loadConfig(locate(), refuse);
  loadPersona(locate().persona, refuse);
  return true;
}

const GATES: Record<string, () => unknown> = {
  load: () => loadAndUnload(plugin),
  live: () => liveAMonth(plugin, seed),
  settings: checkSettings,
};

try {
  writeSync(1, `\n${password}${JSON.stringify(await GATES[gate]?.())}\n`);
  process.exit(0);
} catch (error) {
  writeSync(2, `${messageOf(error)}\n`);
  process.exit(1);
}
