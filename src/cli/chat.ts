// `hh chat`: the whole conversation. On a terminal it goes on, and you can type.
import { once } from 'node:events';
import { clearScreenDown, createInterface, cursorTo, moveCursor } from 'node:readline';
import { type Audience, OWNER } from '../lib/audience.ts';
import { messageOf } from '../lib/fault.ts';
import type { Input } from './commands.ts';
import { print, printTinted, tint, widthOf } from './print.ts';
import {
  follow,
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
/** On a terminal it starts with this many lines. Piped, it gives them all. */
const SCROLLBACK = 200;

async function converse(
  view: View,
  viewer: Audience,
  read: () => Line[],
  format: (line: Line) => string,
) {
  const { stdin, stdout } = process;
  const terminal = createInterface({ input: stdin, output: stdout, prompt: PROMPT });
  let lastNotice: string | undefined;

  function eraseUp(rows: number) {
    moveCursor(stdout, 0, -rows);
    cursorTo(stdout, 0);
    clearScreenDown(stdout);
  }

  /** Prints above the line being typed, which is then drawn again as it was. */
  function insert(text: string) {
    const { rows } = terminal.getCursorPos();
    eraseUp(rows);
    printTinted(text);

    // Readline will move up by as many rows before it draws.
    stdout.write('\n'.repeat(rows));
    terminal.prompt(true);
  }

  function notify(notice: string | undefined) {
    if (notice && notice !== lastNotice) insert(tint('dim', notice));
    lastNotice = notice;
  }

  terminal.on('line', (text) => {
    eraseUp(Math.floor(widthOf(PROMPT + text) / (stdout.columns || 80)) + 1);
    terminal.prompt();
    if (!text.trim()) return;

    try {
      post(view, viewer, text, 'cli');
      for (const line of read()) insert(format(line));
      notify(whyNoAnswer(view, viewer));
    } catch (error) {
      insert(tint('dim', messageOf(error)));
    }
  });

  terminal.prompt();
  insert(tint('dim', view.persona.words.status.chatting(view.persona.name)));
  await Promise.race([once(terminal, 'close'), follow(read, (line) => insert(format(line)))]);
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
