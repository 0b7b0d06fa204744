// `hh service`: prints a unit file that keeps the life running. Only the unit goes to stdout, so
// that it can be saved with `>`. The unit holds no keys: it names a file that the owner puts them in.

import { dirname } from 'node:path';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { loadConfig } from '../runtime/config.ts';
import { locate } from '../runtime/paths.ts';
import type { Input } from './commands.ts';
import { keyExamples } from './key-examples.ts';
import { print, shellQuote, warn } from './print.ts';
import { keyVariableFor, WORKFLOW_FILE, workflowFor } from './service/actions.ts';
import { defineService } from './service/definition.ts';
import { launchd } from './service/launchd.ts';
import { systemd } from './service/systemd.ts';

function printWorkflow(home: string | undefined) {
  const config = loadConfig(locate(home), warn);
  print(workflowFor(config));

  process.stderr.write(t`
1. Save this as ${WORKFLOW_FILE} in your fork of human-harness.
2. Add the repository secret ${keyVariableFor(config)}.
3. Give an issue the label that the workflow names. A branch growth/… comes with a later run.
It is for developing that repository. GitHub's terms do not allow hosting a life there.
`);
}

function managerFor(flags: Input['flags']) {
  if (flags.launchd || (!flags.systemd && process.platform === 'darwin')) return launchd;
  if (flags.systemd || process.platform === 'linux') return systemd;

  throw new Fault('usage', t`This system has neither systemd nor launchd. Name one with its flag.`);
}

export function run({ home, flags }: Input) {
  if ([flags.systemd, flags.launchd, flags.actions].filter(Boolean).length > 1) {
    throw new Fault('usage', t`Give only one of --systemd, --launchd and --actions.`);
  }
  if (flags.actions) return printWorkflow(home);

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
