// `hh doctor`: checks the set-up, and gives the fix for each fault. It takes no lock, and unless it
// is told to call the models it writes nothing and spends nothing.
import { locateExisting } from '../runtime/paths.ts';
import type { Input } from './commands.ts';
import { examine } from './doctor/examine.ts';
import { type Finding, hasFault } from './doctor/finding.ts';
import { hanging, pad, show } from './print.ts';

type Line = Finding & { check: string };

const LABELS = { ok: 'ok', note: 'note', fault: 'FAULT' };
/** In columns: the longest of each, and a gap. */
const WIDTHS = { check: 10, label: 7 };

function render(findings: Line[]): string {
  const lines = findings.flatMap(({ check, status, message, fix }, index) => {
    const title = findings[index - 1]?.check === check ? '' : check;
    const heading = pad(title, WIDTHS.check) + pad(LABELS[status], WIDTHS.label);
    const advice = fix ? [hanging(`${' '.repeat(heading.length)}Fix: `, fix)] : [];
    return [hanging(heading, message), ...advice];
  });

  const faults = findings.filter(({ status }) => status === 'fault').length;
  return `${lines.join('\n')}\n\n${faults || 'No'} ${faults === 1 ? 'fault' : 'faults'}.`;
}

export async function run({ home, flags }: Input) {
  const paths = locateExisting(home);
  const report = await examine(paths, Boolean(flags.call));
  const findings = Object.entries(report).flatMap(([check, found]) =>
    found.map((finding) => ({ check, ...finding })),
  );

  const healthy = !hasFault(findings);
  show(flags.json, { healthy, findings }, () => render(findings));
  if (!healthy) process.exitCode = 1;
}
