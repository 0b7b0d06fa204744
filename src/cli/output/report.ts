// Prints what was written to a folder, and what was not.
import type { Locale } from '../../locales/types.ts';
import type { Input } from '../commands.ts';
import { ignoreClosedOutput, show } from '../print.ts';
import type { Report } from './sync.ts';

type Words = Pick<Locale['notes']['vault'], 'done' | 'left' | 'reasons' | 'failed'>;

function render(report: Report & { folder: string }, say: Words): string {
  const { folder, written, unchanged, removed, left, failed } = report;
  const listed = (heading: string, lines: string[]) =>
    lines.length > 0 ? ['', heading, ...lines] : [];

  return [
    say.done(folder, written.length, unchanged, removed.length),
    ...listed(
      say.left,
      left.map(({ file, why }) => `  ${file}: ${say.reasons[why]}`),
    ),
    ...listed(
      say.failed,
      failed.map(({ file, cause }) => `  ${file}: ${cause}`),
    ),
  ].join('\n');
}

export function showReport({ flags }: Input, report: Report & { folder: string }, say: Words) {
  ignoreClosedOutput();
  show(flags.json, report, () => render(report, say));
  if (report.failed.length > 0) process.exitCode = 1;
}
