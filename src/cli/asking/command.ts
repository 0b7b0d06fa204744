// `hh ask`: says something, waits, and prints only the answer.

import { Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import type { Input } from '../commands.ts';
import { openView } from '../open.ts';
import { divertStdout, print, printJson, warn } from '../print.ts';
import { countOf, speakerOf } from '../values.ts';
import { exchange, MAX_TIMEOUT_SECONDS } from './exchange.ts';
import { readPiped } from './piped.ts';

const DEFAULT_TIMEOUT_SECONDS = 120;
const EXIT_CODES = { answered: 0, rested: 0, unanswered: 1, asleep: 3, timeout: 4 };

/** A last argument of "-" says that standard input is to be waited for. */
async function textOf(args: string[], seconds: number): Promise<string> {
  const needsInput = args.at(-1) === '-';
  const typed = (needsInput ? args.slice(0, -1) : args).join(' ').trim();
  if (!typed && !needsInput && process.stdin.isTTY) {
    throw new Fault('usage', t`Give the message, or pipe it in. See "hh ask --help".`);
  }

  const piped = await readPiped(typed !== '' && !needsInput, seconds);
  if (piped.includes('\0')) throw new Fault('usage', t`Standard input is not text.`);
  return [typed, piped.trimEnd()].filter(Boolean).join('\n\n');
}

export async function run(input: Input) {
  const { args, flags, home } = input;
  const from = speakerOf(flags.as);
  const seconds =
    countOf(flags.timeout, '--timeout', MAX_TIMEOUT_SECONDS) ?? DEFAULT_TIMEOUT_SECONDS;
  const text = await textOf(args, seconds);

  const { restore } = divertStdout();
  const outcome = await openView(input)
    .then((view) => exchange(view, { home, command: 'hh ask', from, text, seconds }))
    .finally(restore);

  if (flags.json) printJson(outcome);
  else if (outcome.answer) print(outcome.answer);

  if (outcome.reason) warn(outcome.reason);
  process.exitCode = EXIT_CODES[outcome.status];
}
