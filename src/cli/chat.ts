// `hh chat`: the whole conversation. On a terminal it goes on, and you can type.
import { once } from 'node:events';
import { clearScreenDown, createInterface, cursorTo, moveCursor } from 'node:readline';
import {
  followTranscript,
  isSaid,
  personOf,
  type TranscriptLine,
} from '../features/conversation/queries.ts';
import { audienceOf, OWNER, type Speaker } from '../lib/audience.ts';
import { messageOf } from '../lib/fault.ts';
import type { Input } from './commands.ts';
import { openView, type View } from './open.ts';
import { hanging, print, printTinted, tint, widthOf } from './print.ts';
import { follow, lineFormatter, post, whyNoAnswer } from './talk.ts';
import { speakerOf } from './values.ts';

const PROMPT = '> ';
/** After this long without an answer, it says why. */
const SLOW_MS = 10_000;
/** On a terminal it starts with this many lines. Piped, it gives them all. */
const SCROLLBACK = 200;

async function converse(
  view: View,
  speaker: Speaker,
  read: () => TranscriptLine[],
  format: (line: TranscriptLine) => string,
) {
  const { stdin, stdout } = process;
  const { name } = view.persona;
  const say = view.words.commands.status;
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

  function take(line: TranscriptLine) {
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
      post(view, speaker, text, 'cli');
      for (const line of read()) take(line);
      notify(whyNoAnswer(view, speaker));
      slow ??= setTimeout(() => notify(whyNoAnswer(view, speaker) ?? say.thinking(name)), SLOW_MS);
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
  const view = await openView(input);
  const { as, json, dry } = input.flags;
  const speaker = speakerOf(as);
  const viewer = audienceOf(speaker);
  const format = lineFormatter(view, viewer);

  const readAll = followTranscript(view.store);
  const read = () => readAll().filter((line) => viewer === OWNER || personOf(line) === viewer);
  const lines = read();
  if (json) return print(JSON.stringify(lines, null, 2));

  const isLive = process.stdin.isTTY && process.stdout.isTTY && !dry;
  for (const line of isLive ? lines.slice(-SCROLLBACK) : lines) printTinted(format(line));

  if (isLive) await converse(view, speaker, read, format);
  else if (lines.length === 0) print(view.words.commands.status.noConversation);
}
