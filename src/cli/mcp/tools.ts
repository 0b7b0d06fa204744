// The tools of `hh mcp`. Each call opens the life anew, and does what the command of the same name does.

import { MAX_MESSAGE_LENGTH } from '../../features/conversation/queries.ts';
import { allNotes } from '../../features/reading/notes/queries.ts';
import { type Audience, audienceOf, OWNER, type Speaker } from '../../lib/audience.ts';
import { Fault } from '../../lib/fault.ts';
import * as s from '../../lib/schema.ts';
import { cut } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { exchange, MAX_TIMEOUT_SECONDS } from '../asking/exchange.ts';
import type { Input } from '../commands.ts';
import { dayOf } from '../day.ts';
import { gather, render } from '../mind.ts';
import { openFiles, openView, withService } from '../open.ts';
import { warn } from '../print.ts';
import { episodeLine } from '../recall.ts';
import { follow } from './follow.ts';

export interface Tool<T = unknown> {
  name: string;
  description: string;
  inputSchema: s.Schema<T>;
  annotations: Record<`${'readOnly' | 'destructive' | 'idempotent' | 'openWorld'}Hint`, boolean>;
  /** Resolves to the text of the result. What it throws is a failed call. */
  run(given: T, signal: AbortSignal): string | Promise<string>;
}

/** Most clients give up after a minute, and would then not learn why. */
const DEFAULT_TIMEOUT_SECONDS = 50;
const MAX_TITLE_LENGTH = 100;
const RESTED = '(It read the message, and let it rest without an answer.)';

const READS = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};
const CHANGES = { ...READS, readOnlyHint: false, openWorldHint: true };

const tool = <T>(definition: Tool<T>) => definition as Tool;
const flag = (description: string) => s.optional(s.boolean({ description }));
const text = (maxLength: number, description: string) =>
  s.string({ minLength: 1, maxLength, description });

function notes(input: Input, listener: Audience, wanted?: string): string {
  const notes = allNotes(openFiles(input).store, warn).filter(
    ({ isPrivate }) => listener === OWNER || !isPrivate,
  );
  const lines = notes.map(({ file, title }) => `${file}  ${cut(title, MAX_TITLE_LENGTH)}`);
  if (wanted === undefined) return lines.reverse().join('\n') || t`There are no notes yet.`;

  const note = notes.find(({ file }) => file === wanted);
  if (note) return note.text;
  throw new Fault('absent', t`There is no such note. Call "notes" without a name to list them.`);
}

function recall(input: Input, audience: Audience, query: string, limit: number) {
  return withService(input, 'memory', async ({ memory, persona }) => {
    const episodes = await memory.recall(query, { limit, audience });
    return episodes.map(episodeLine).join('\n') || persona.locale.commands.mind.nothingRecalled;
  });
}

/** `name` is the persona's. */
export function toolsFor(input: Input, from: Speaker, name: string): Tool[] {
  const listener = audienceOf(from);

  const forAll = [
    tool({
      name: 'ask',
      description:
        `Say something to ${name} and get the answer. It costs a model call, and is remembered as the ` +
        'words of the person for whom you speak. It may agree to read, remind or, once confirmed, forget. ' +
        'If it is asleep or slow the call fails, but the message still waits: do not send it again.',
      inputSchema: s.object({
        text: text(MAX_MESSAGE_LENGTH, `the message, of 1 to ${MAX_MESSAGE_LENGTH} characters`),
        timeout: s.integer({
          minimum: 1,
          maximum: MAX_TIMEOUT_SECONDS,
          default: DEFAULT_TIMEOUT_SECONDS,
          description: 'how many seconds to wait',
        }),
      }),
      annotations: { ...CHANGES, destructiveHint: true, idempotentHint: false },
      async run({ text, timeout: seconds }, signal) {
        const question = { home: input.home, command: 'hh mcp', from, text, seconds, signal };
        const { status, answer, reason } = await exchange(await openView(input), question);
        if (reason) throw new Fault(status, reason);
        return answer ?? RESTED;
      },
    }),
    tool({
      name: 'recall',
      description: `Search what ${name} remembers reading and hearing. Each line has an id, a date and an episode.`,
      inputSchema: s.object({
        query: text(1000, 'the words to look for, in at most 1000 characters'),
        limit: s.integer({
          minimum: 1,
          maximum: 100,
          default: 10,
          description: 'how many episodes',
        }),
      }),
      annotations: READS,
      run: ({ query, limit }) => recall(input, listener, query, limit),
    }),
    tool({
      name: 'mind',
      description: `What ${name} believes and how firmly, has given up, wonders, is drawn to, and trusts.`,
      inputSchema: s.object({ all: flag('true for every entry, and not only the first few') }),
      annotations: READS,
      async run({ all = false }) {
        const view = await openView(input);
        return render(gather(view, listener), view.words, all);
      },
    }),
    tool({
      name: 'notes',
      description: `The file names and titles of the notes that ${name} wrote on its reading, newest first, or one note as Markdown.`,
      inputSchema: s.object({ name: s.optional(text(300, 'a file name from the list')) }),
      annotations: READS,
      run: (given) => notes(input, listener, given.name),
    }),
  ];

  const forOwner = [
    tool({
      name: 'day',
      description: `The story of one of ${name}'s days, from waking to waking. The default is the latest.`,
      inputSchema: s.object({
        date: s.optional(text(40, 'YYYY-MM-DD, "yesterday", or "-2" for two days ago')),
      }),
      annotations: READS,
      run: async ({ date }) => dayOf(await openView(input), date).text,
    }),
    tool({
      name: 'follow',
      description: `Have ${name} follow a feed, a site or a topic. An address is fetched now. Without "what", list what it follows.`,
      inputSchema: s.object({
        what: s.optional(text(2000, 'a web address or a topic, never a path')),
        topic: flag('true if "what" is a topic, though it looks like an address'),
        private: flag('true to keep it from guests and posts'),
      }),
      annotations: CHANGES,
      run: (given, signal) => follow(input, given, signal),
    }),
  ];

  return from === OWNER ? [...forAll, ...forOwner] : forAll;
}
