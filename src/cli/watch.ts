// `hh watch`: the last few things that the agent said, and then each new one.
import { followTranscript, isSaid, type TranscriptLine } from '../features/conversation/queries.ts';
import { OWNER } from '../lib/audience.ts';
import type { Input } from './commands.ts';
import { openView } from './open.ts';
import { print, printTinted, warn } from './print.ts';
import { follow, lineFormatter } from './talk.ts';

const EARLIER_LINES = 10;

export async function run(input: Input) {
  const view = await openView(input);
  const { store, persona, words } = view;
  const read = followTranscript(store);
  const format = lineFormatter(view, OWNER);

  function printIfSaid(line: TranscriptLine) {
    if (!isSaid(line)) return;

    if (input.flags.json) print(JSON.stringify(line));
    else printTinted(format(line));
  }

  for (const line of read().filter(isSaid).slice(-EARLIER_LINES)) printIfSaid(line);
  if (input.flags.dry) return;

  const isRunning = store.writer() !== undefined;
  if (process.stdout.isTTY) warn(words.commands.status.watching(persona.name, isRunning));
  await follow(read, printIfSaid);
}
