// What `hh forget` prints: what goes, and what it cannot reach.

import { cut, oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import type { Erased } from '../store/erasure/types.ts';
import { paragraphs, table } from './print.ts';

export interface Preview {
  records: Erased[];
  /** By file. */
  passages: Map<string, string[]>;
  untouched: string[];
  similarCount: number;
  /** The folder of the last simulated life, if there is one. */
  simulated?: string;
}

/** `--json` lists every record. */
const MAX_ROWS = 30;
const MAX_TEXT_LENGTH = 100;
/** For erasers whose name is not the word that the other commands use. */
const LABELS: Record<string, string> = {
  'note on a person': 'fact',
  'note in a folder': 'memory of note',
};

const shortened = (text: string) => cut(oneLine(text), MAX_TEXT_LENGTH);

function capped(rows: string[][]): string {
  const more = rows.length > MAX_ROWS ? t`\n  and ${rows.length - MAX_ROWS} more` : '';
  return table(rows.slice(0, MAX_ROWS)) + more;
}

export function describeErasure(heading: string, { records, passages }: Preview): string {
  // The episode of a message has the same words, and needs no row of its own.
  const said = new Set(records.flatMap(({ kind, text }) => (kind === 'message' ? text : [])));
  const recordRows = records
    .filter(({ kind, text }) => kind !== 'episode' || !said.has(text))
    .map(({ kind, text }) => [`  ${LABELS[kind] ?? kind}`, shortened(text)]);
  const fileRows = [...passages].map(([file, found]) => [
    `  ${oneLine(file)}`,
    `${found.length}`,
    shortened(found[0] ?? ''),
  ]);

  const sections = [
    recordRows.length > 0 && capped(recordRows),
    fileRows.length > 0 &&
      t`Passages in other places, with the first of each:\n${capped(fileRows)}`,
  ];
  return `${heading}\n${paragraphs(...sections)}`;
}

export function describeLimits({ untouched, similarCount, simulated }: Preview): string {
  const lines = [
    t`This cannot reach backups, what the model's provider has kept, or a chat app's own history.`,
    ...untouched.map((path) => t`${path} has it too, and was not changed. Edit that yourself.`),
    simulated &&
      t`${simulated} has a copy of the persona as it was. The next "hh dry" replaces it.`,
    similarCount > 0 &&
      t`Something much the same was said at another time, and stays. "hh forget --matching TEXT" finds it.`,
  ];
  return lines.filter(Boolean).join('\n');
}
