// `hh export DIR`: the notes, beliefs, questions, diary and sources as a linked Markdown vault.
import type { Locale } from '../locales/types.ts';
import type { Input } from './commands.ts';
import { readMind } from './export/mind.ts';
import { pagesOf } from './export/pages.ts';
import { type Report, sync } from './export/sync.ts';
import { targetOf } from './export/target.ts';
import { localeOf } from './locale.ts';
import { openFiles } from './open.ts';
import { ignoreClosedOutput, show, warn } from './print.ts';

function render(report: Report & { folder: string }, say: Locale['notes']['vault']): string {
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

export async function run(input: Input) {
  const view = openFiles(input, warn);
  const folder = targetOf(input);
  const locale = await localeOf(view);

  const pages = pagesOf(readMind(view.store, warn), view.persona.name, locale);
  const report = { folder, ...sync(folder, pages, view.time.simulated) };

  ignoreClosedOutput();
  show(input.flags.json, report, () => render(report, locale.notes.vault));
  if (report.failed.length > 0) process.exitCode = 1;
}
