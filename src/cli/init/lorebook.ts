// Converts a lorebook into a file of the persona. The file keeps its format, so other apps can still read it.

import { basename } from 'node:path';
import { t } from '../../lib/translate.ts';
import { type Lorebook, parseLorebook } from '../../parsers/lorebook.ts';
import { LORE_BUDGET } from '../../voice/budgets.ts';

/** The name for a lorebook that comes by itself. One from a card is `lorebook.json`. */
export function lorebookNameFor(path: string): string {
  const stem = basename(path, '.json').replace(/^lorebook-?/i, '');
  return `lorebook-${stem.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 40) || 'imported'}.json`;
}

/** `expand` is applied to each entry's content and keys. */
export function lorebookText(json: unknown, expand: (text: string) => string): string {
  const expanded = (key: string, value: unknown) =>
    typeof value === 'string' && /^(?:content|\d+)$/.test(key) ? expand(value) : value;
  return JSON.stringify(json, expanded, 1);
}

export function lorebookNote(file: string, json: unknown): string {
  const { entries } = parseLorebook(json) as Lorebook;
  const isTooLong = ({ content }: { content: string }) => Buffer.byteLength(content) > LORE_BUDGET;
  const constant = {
    content: entries.flatMap((one) => (one.isConstant && one.content) || []).join('\n\n'),
  };
  const counted = (count: number) => (count === 1 ? t`1 entry` : t`${count} entries`);
  const tooLong = entries.filter(isTooLong).length;

  return [
    t`${file} has ${counted(entries.length)}. Each goes into a prompt when the talk calls for it, up to ${LORE_BUDGET} bytes at a time.`,
    isTooLong(constant) &&
      t`Its constant entries alone are more than that, so some will be left out.`,
    tooLong > 0 && t`It has ${counted(tooLong)} longer than that, which will be cut or left out.`,
  ]
    .filter(Boolean)
    .join(' ');
}
