// The program that runs one check in the sandbox. It prints the run's token, and then the result as JSON.
import { readFileSync, rmSync, writeSync } from 'node:fs';
import { messageOf } from '../lib/fault.ts';
import { loadConfig } from '../runtime/config.ts';
import { locate } from '../runtime/paths.ts';
import { loadPersona } from '../runtime/persona.ts';
import { loadAndUnload } from './load.ts';
import { rehearse } from './rehearsal.ts';

const [check = '', plugin = '', seed = ''] = process.argv.slice(2);

// The file is deleted before any plugin is loaded, so that a plugin cannot read the token.
const token = readFileSync('token', 'utf8');
rmSync('token');

function failOnWarning(warning: string): never {
  throw new Error(warning);
}

function checkSettings(): true {
  loadConfig(locate(), failOnWarning);
  loadPersona(locate().persona, failOnWarning);
  return true;
}

const CHECKS: Record<string, () => unknown> = {
  load: () => loadAndUnload(plugin),
  rehearse: () => rehearse(plugin, seed),
  settings: checkSettings,
};

try {
  writeSync(1, `\n${token}${JSON.stringify(await CHECKS[check]?.())}\n`);
  process.exit(0);
} catch (error) {
  writeSync(2, `${messageOf(error)}\n`);
  process.exit(1);
}
