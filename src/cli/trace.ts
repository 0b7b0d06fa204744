// `hh trace`: the latest telemetry.
import { t } from '../lib/translate.ts';
import { latestTrace } from '../store/queries.ts';
import type { Input } from './commands.ts';
import { traceLine } from './lines.ts';
import { openFiles } from './open.ts';
import { show, warn } from './print.ts';
import { countOf } from './values.ts';

export function run(input: Input) {
  const count = countOf(input.args[0], t`The number of lines`) ?? 20;
  const lines = latestTrace(openFiles(input, warn).store, count);

  show(input.flags.json, lines, () => lines.map(traceLine).join('\n') || t`The trace is empty.`);
}
