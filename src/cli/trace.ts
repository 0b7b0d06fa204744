// `hh trace`: the latest telemetry.
import { traceLog } from '../store/records.ts';
import type { Input } from './commands.ts';
import { traceLine } from './lines.ts';
import { show } from './print.ts';
import { countOf } from './values.ts';
import { openView } from './view.ts';

export function run(input: Input) {
  const count = countOf(input.args[0], 'The number of lines') ?? 20;
  const lines = traceLog(openView(input).store).tail(count);

  show(input.flags.json, lines, () => lines.map(traceLine).join('\n') || 'The trace is empty.');
}
