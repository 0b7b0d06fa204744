// Asks questions on a terminal. After an invalid answer it prints the reason and asks again.

import { createInterface } from 'node:readline';
import { Fault } from '../../lib/fault.ts';
import { oneLine } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { print, table, warn } from '../print.ts';

/** `parse` throws a Fault for an invalid answer. An empty answer resolves to undefined. */
export type Ask = <T>(
  question: string,
  shownDefault: string,
  parse: (answer: string) => T,
) => Promise<T | undefined>;

/** Prints numbered rows. The function that it returns converts a number to its row's first cell. */
export function printMenu(title: string, rows: string[][]): (answer: string) => string {
  print(`\n${title}\n${table(rows.map((row, index) => [`  ${index + 1}`, ...row]))}`);

  return (answer) => {
    const name = /^\d+$/.test(answer) ? rows[Number(answer) - 1]?.[0] : answer;
    if (name === undefined) throw new Fault('usage', t`Choose from 1 to ${rows.length}.`);
    return name;
  };
}

/** The caller must call `close()`. */
export function openTerminal(): { ask: Ask; close(): void } {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const lines = terminal[Symbol.asyncIterator]();

  async function readAnswer(prompt: string): Promise<string> {
    terminal.setPrompt(`${oneLine(prompt)} `);
    terminal.prompt();

    const { done, value } = await lines.next();
    if (!done) return value.trim();

    print();
    throw new Fault('usage', t`Stopped. Nothing was changed.`);
  }

  const ask: Ask = async (question, shownDefault, parse) => {
    for (;;) {
      const answer = await readAnswer(`${question} [${shownDefault}]:`);

      try {
        return answer ? parse(answer) : undefined;
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        warn(error.message);
      }
    }
  };

  return { ask, close: () => terminal.close() };
}
