// `hh chat`: prints the conversation. On a terminal it then follows it, and sends what is typed.
import {
  followTranscript,
  isSaid,
  personOf,
  type TranscriptLine,
  wholeTranscript,
  whyNoAnswer,
} from '../features/conversation/queries.ts';
import { audienceOf, OWNER, type Speaker } from '../lib/audience.ts';
import { messageOf } from '../lib/fault.ts';
import { oneLine } from '../lib/text.ts';
import type { Input } from './commands.ts';
import { openInputLine } from './input-line.ts';
import { openView, type View } from './open.ts';
import { hanging, jsonPieces, printStream, printTinted, tint } from './print.ts';
import { lastMessageOf, redo } from './redo.ts';
import { follow, lineFormatter, noticeOfDanger, post } from './talk.ts';
import { speakerOf } from './values.ts';

/** After this long without an answer, a notice gives the reason. */
const SLOW_ANSWER_MS = 10_000;
/** A terminal gets only this many earlier lines. A pipe gets them all. */
const SCROLLBACK_LINES = 200;

const EDIT_COMMAND = /^\/edit(?:\s+(.+))?$/s;
/** Stands for a line break in a message that is edited on one line. */
const LINE_BREAK = '↵';

/** A mistyped command is not sent, because it would become the last message. */
const OTHER_COMMAND = /^\/[a-z]+$|^\/again\s/i;

async function chatOnTerminal(
  input: Input,
  view: View,
  speaker: Speaker,
  readNewLines: () => TranscriptLine[],
  format: (line: TranscriptLine) => string,
) {
  const { name } = view.persona;
  const say = view.words.commands.status;
  const { printAbove, offer, closed, erase } = openInputLine(send);
  let lastNotice: string | undefined;
  let slowAnswerTimer: NodeJS.Timeout | undefined;

  function showNotice(notice: string | undefined) {
    if (notice && notice !== lastNotice) printAbove(tint('dim', hanging('', notice)));
    lastNotice = notice;
  }

  function showLine(line: TranscriptLine) {
    printAbove(format(line));
    if (!isSaid(line)) return;

    clearTimeout(slowAnswerTimer);
    slowAnswerTimer = undefined;
    lastNotice = undefined;
  }

  function explainDelay() {
    showNotice(whyNoAnswer(view, speaker, view.words) ?? say.thinking(name));
  }

  async function send(text: string) {
    if (!text.trim()) return;
    const [command, edited] = EDIT_COMMAND.exec(text.trim()) ?? [];

    try {
      if (command && !edited) {
        const lines = lastMessageOf(view, speaker).text.split('\n');
        return offer(`/edit ${lines.map(oneLine).join(LINE_BREAK)}`);
      }

      if (command || text.trim() === '/again') {
        await redo(input, view, speaker, edited?.replaceAll(LINE_BREAK, '\n'), 'cli');
        showNotice(say.takenBack);
      } else if (OTHER_COMMAND.test(text.trim())) {
        return printAbove(tint('dim', say.chatting(name)));
      } else {
        post(view, speaker, text, 'cli');
      }

      for (const line of readNewLines()) showLine(line);

      showNotice((await noticeOfDanger(view, text)) ?? whyNoAnswer(view, speaker, view.words));
      slowAnswerTimer ??= setTimeout(explainDelay, SLOW_ANSWER_MS);
    } catch (error) {
      printAbove(tint('dim', messageOf(error)));
    }
  }

  printAbove(tint('dim', say.chatting(name)));
  await Promise.race([closed, follow(readNewLines, showLine)]);
  erase();
}

export async function run(input: Input) {
  const view = await openView(input);
  const { as, json, dry } = input.flags;
  const speaker = speakerOf(as);
  const viewer = audienceOf(speaker);
  const format = lineFormatter(view, viewer);

  const isVisible = (line: TranscriptLine) => viewer === OWNER || personOf(line) === viewer;

  function* allLines() {
    for (const line of wholeTranscript(view.store)) if (isVisible(line)) yield line;
  }

  function* textPieces() {
    let isEmpty = true;
    for (const line of allLines()) {
      yield `${format(line)}\n`;
      isEmpty = false;
    }
    if (isEmpty) yield `${view.words.commands.status.noConversation}\n`;
  }

  if (json) return printStream(jsonPieces(allLines()));

  const isInteractive = process.stdin.isTTY && process.stdout.isTTY && !dry;
  if (!isInteractive) return printStream(textPieces());

  const readNewLines = followTranscript(view.store, SCROLLBACK_LINES, isVisible);
  for (const line of readNewLines()) printTinted(format(line));
  await chatOnTerminal(input, view, speaker, readNewLines, format);
}
