// `hh watch`: the last few things that it said, and then whatever it says next.
import { OWNER } from '../lib/audience.ts';
import type { Input } from './commands.ts';
import { print, printTinted, warn } from './print.ts';
import { follow, isSaid, type Line, lineFormatter, lineReader } from './talk.ts';
import { openView } from './view.ts';

const EARLIER = 10;

export async function run(input: Input) {
  const view = openView(input);
  const { words, name } = view.persona;
  const read = lineReader(view);
  const format = lineFormatter(view, OWNER);

  function take(line: Line) {
    if (!isSaid(line)) return;

    if (input.flags.json) print(JSON.stringify(line));
    else printTinted(format(line));
  }

  for (const line of read().filter(isSaid).slice(-EARLIER)) take(line);
  if (input.flags.dry) return;

  if (process.stdout.isTTY) warn(words.status.watching(name, view.store.writer() !== undefined));
  await follow(read, take);
}
