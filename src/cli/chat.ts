// `hh chat`: the whole conversation. On a terminal it goes on, and you can type.
import { once } from 'node:events';
import { clearScreenDown, createInterface, cursorTo, moveCursor } from 'node:readline';
import { type Audience, OWNER } from '../lib/audience.ts';
import { messageOf } from '../lib/fault.ts';
import type { Input } from './commands.ts';
import { hanging, print, printTinted, tint, widthOf } from './print.ts';
import {
  follow,
  isSaid,
  type Line,
  lineFormatter,
  lineReader,
  personOf,
  post,
  whyNoAnswer,
} from './talk.ts';
import { speakerOf } from './values.ts';
import { openView, type View } from './view.ts';

const PROMPT = '> ';
/** After this long without an answer, it says why. */
const SLOW_MS = 10_000;
/** On a terminal it starts with this many lines. Piped, it gives them all. */
const SCROLLBACK = 200;

async function converse(
  view: View,
  viewer: Audience,
  read: () => Line[],
  format: (line: Line) => string,
) {
  const { stdin, stdout } = process;
  const { name, words } = view.persona;
  const say = words.status;
  const terminal = createInterface({ input: stdin, output: stdout, prompt: PROMPT });
  let lastNotice: string | undefined;
  let slow: NodeJS.Timeout | undefined;

  const rowsOf = (typed: string) =>
    Math.floor(widthOf(PROMPT + typed) / (stdout.columns || 80)) + 1;

  function eraseUp(rows: number) {
    moveCursor(stdout, 0, -rows);
    cursorTo(stdout, 0);
    clearScreenDown(stdout);
  }

  /** Prints above the line being typed, which is then drawn again as it was. */
  function insert(text: string) {
    const { rows, cols } = terminal.getCursorPos();
    eraseUp(rows);
    printTinted(text);

    // The space makes a line that ends at the very edge wrap, as readline takes it to.
    stdout.write(`${PROMPT}${terminal.line} `);
    moveCursor(stdout, 0, rows - rowsOf(terminal.line) + 1);
    cursorTo(stdout, cols);
  }

  function notify(notice: string | undefined) {
    if (notice && notice !== lastNotice) insert(tint('dim', hanging('', notice)));
    lastNotice = notice;
  }

  function take(line: Line) {
    insert(format(line));
    if (!isSaid(line)) return;

    clearTimeout(slow);
    [slow, lastNotice] = [undefined, undefined];
  }

  terminal.on('line', (text) => {
    eraseUp(rowsOf(text));
    terminal.prompt();
    if (!text.trim()) return;

    try {
      post(view, viewer, text, 'cli');
      for (const line of read()) take(line);
      notify(whyNoAnswer(view, viewer));
      slow ??= setTimeout(() => notify(whyNoAnswer(view, viewer) ?? say.thinking(name)), SLOW_MS);
    } catch (error) {
      insert(tint('dim', messageOf(error)));
    }
  });

  terminal.prompt();
  insert(tint('dim', say.chatting(name)));
  await Promise.race([once(terminal, 'close'), follow(read, take)]);
  eraseUp(0);
}

export async function run(input: Input) {
  const view = openView(input);
  const { as, json, dry } = input.flags;
  const viewer = speakerOf(as);
  const format = lineFormatter(view, viewer);

  const readAll = lineReader(view);
  const read = () => readAll().filter((line) => viewer === OWNER || personOf(line) === viewer);
  const lines = read();
  if (json) return print(JSON.stringify(lines, null, 2));

  const isLive = process.stdin.isTTY && process.stdout.isTTY && !dry;
  for (const line of isLive ? lines.slice(-SCROLLBACK) : lines) printTinted(format(line));

  if (isLive) await converse(view, viewer, read, format);
  else if (lines.length === 0) print(view.persona.words.status.noConversation);
}
