// `hh watch`: the last few things that the agent said, and then each new one.
import { followAnswers, type TranscriptLine } from '../features/conversation/queries.ts';
import { OWNER } from '../lib/audience.ts';
import type { Input } from './commands.ts';
import { openView } from './open.ts';
import { print, printTinted, warn } from './print.ts';
import { follow, lineFormatter } from './talk.ts';

const EARLIER_LINES = 10;

export async function run(input: Input) {
  const view = await openView(input);
  const { store, persona, words } = view;
  const read = followAnswers(store, EARLIER_LINES);
  const format = lineFormatter(view, OWNER);

  function printLine(line: TranscriptLine) {
    if (input.flags.json) print(JSON.stringify(line));
    else printTinted(format(line));
  }

  for (const line of read()) printLine(line);
  if (input.flags.dry) return;

  const isRunning = store.writer() !== undefined;
  if (process.stdout.isTTY) warn(words.commands.status.watching(persona.name, isRunning));
  await follow(read, printLine);
}
