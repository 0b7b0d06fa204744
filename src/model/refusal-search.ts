// Finds the part of a prompt that a provider refuses, by sending it smaller and smaller parts.
import type { QuotedLine } from './fit.ts';

/** Resolves to whether the provider refuses this text. */
export type Probe = (text: string) => Promise<boolean>;

/** A run of letters or digits, or any one other character. Chinese has no spaces, so it goes by character. */
const WORD = /(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+|./gsu;

/** The smallest count from 1 to `most` that is refused, given that `most` is. */
async function smallestRefused(most: number, isRefused: (count: number) => Promise<boolean>) {
  let low = 1;
  let high = most;

  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (await isRefused(middle)) high = middle;
    else low = middle + 1;
  }
  return high;
}

/** The line with which the lines become refused, or undefined if they are not. */
export async function findRefusedLine(lines: readonly QuotedLine[], probe: Probe) {
  const isRefused = (count: number) =>
    probe(
      lines
        .slice(0, count)
        .map(({ text }) => text)
        .join('\n'),
    );

  if (lines.length === 0 || !(await isRefused(lines.length))) return undefined;
  return lines[(await smallestRefused(lines.length, isRefused)) - 1]?.text;
}

/**
 * The shortest run of words for which a line is refused. That run is then kept out of every other line,
 * so it must be refused alone, and the rest must pass. If not, the result is the whole line.
 */
export async function findRefusedWords(line: string, probe: Probe): Promise<string> {
  const words = line.match(WORD) ?? [];
  const end = await smallestRefused(words.length, (count) => probe(words.slice(0, count).join('')));
  const run = (count: number) => words.slice(end - count, end).join('');
  const found = run(await smallestRefused(end, (count) => probe(run(count)))).trim();

  const isCause = found && (await probe(found)) && !(await probe(line.replaceAll(found, ' ')));
  return isCause ? found : line;
}
