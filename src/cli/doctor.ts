// `hh doctor`: checks the set-up, and gives the fix for each fault. It takes no lock. Without
// --call it writes nothing and spends nothing.
import { t } from '../lib/translate.ts';
import { locateExisting } from '../runtime/paths.ts';
import type { Input } from './commands.ts';
import { runChecks } from './doctor/checks.ts';
import { type Finding, hasFault } from './doctor/finding.ts';
import { hanging, pad, show } from './print.ts';

type Row = Finding & { check: string };

const LABELS = { ok: t`ok`, note: t`note`, fault: t`FAULT` };
/** The width of each column: its longest text and a gap. */
const WIDTHS = { check: 10, label: 7 };

function render(rows: Row[]): string {
  const indent = ' '.repeat(WIDTHS.check + WIDTHS.label);
  const lines = rows.flatMap(({ check, status, message, fix }, index) => {
    const title = rows[index - 1]?.check === check ? '' : check;
    const heading = pad(title, WIDTHS.check) + pad(LABELS[status], WIDTHS.label);
    const fixLines = fix ? [hanging(indent + t`Fix: `, fix)] : [];
    return [hanging(heading, message), ...fixLines];
  });

  const faults = rows.filter(({ status }) => status === 'fault').length;
  const total = [t`No faults.`, t`1 fault.`][faults] ?? t`${faults} faults.`;
  return `${lines.join('\n')}\n\n${total}`;
}

export async function run({ home, flags }: Input) {
  const report = await runChecks(locateExisting(home), Boolean(flags.call));
  const findings = Object.entries(report).flatMap(([check, ofCheck]) =>
    ofCheck.map((finding) => ({ check, ...finding })),
  );

  const healthy = !hasFault(findings);
  show(flags.json, { healthy, findings }, () => render(findings));
  if (!healthy) process.exitCode = 1;
}
