// `hh service`: prints a unit file that keeps the life running. Only the unit goes to stdout, so
// that it can be saved with `>`. The unit holds no keys: it names a file that the owner puts them in.

import { dirname } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import type { Input } from './commands.ts';
import { keyExamples } from './key-examples.ts';
import { print, shellQuote } from './print.ts';
import { defineService } from './service/definition.ts';
import { launchd } from './service/launchd.ts';
import { systemd } from './service/systemd.ts';

function managerFor(flags: Input['flags']) {
  if (flags.systemd && flags.launchd) {
    throw new Fault('usage', 'Give --systemd or --launchd, not both.');
  }
  if (flags.launchd || (!flags.systemd && process.platform === 'darwin')) return launchd;
  if (flags.systemd || process.platform === 'linux') return systemd;

  throw new Fault('usage', t`This system has neither systemd nor launchd. Name one with its flag.`);
}

export function run({ home, flags }: Input) {
  const service = defineService(home);
  const { unit, file, startCommands } = managerFor(flags)(service);
  const keys = shellQuote(service.keysFile);

  print(unit);
  process.stderr.write(t`
1. Put your keys in this file, one NAME=value a line, such as ${keyExamples(home)}
     mkdir -p ${shellQuote(dirname(service.keysFile))} ${shellQuote(dirname(file))}
     touch ${keys} && chmod 600 ${keys}
2. Save the unit, by giving this command again with
     > ${shellQuote(file)}
3. Start it, and follow its story:
     ${startCommands.join('\n     ')}
`);
}
