// Adds a chat from another app to the conversation with the owner, as if it had taken place here.
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { withoutCredentials } from '../../lib/credentials.ts';
import { sha256 } from '../../lib/digest.ts';
import { cut, plain } from '../../lib/text.ts';
import { parseJson, valueAt } from '../../lib/validate.ts';
import { readChatFile } from '../../parsers/chat-file.ts';
import type { ChatMessage } from '../../parsers/chat-log.ts';
import type { RequestHandler } from '../../store/requests.ts';
import type { Heard, Said } from '../../voice/messages.ts';
import { SAID_FILE } from '../../voice/queries.ts';
import type { Contacts } from './contact.ts';
import { changePerson } from './person.ts';
import { IMPORT_CHAT, INBOX, MAX_MESSAGE_LENGTH, MAX_UNSORTED } from './state.ts';

/** `note_facts` reads this many of the owner's messages in one call. */
const MESSAGES_PER_BATCH = 10;

const fieldOf = (json: string, key: string) => `${valueAt(parseJson(json), key)}`;

/** Times never go back, so the lines keep their order. One without a date has that of the line before. */
function linesOf({ time }: Context, messages: readonly ChatMessage[]) {
  const heard: Heard[] = [];
  const said: Said[] = [];
  let unanswered: string[] = [];
  let latest = messages.find((message) => message.time)?.time ?? time.now();
  let id = '';

  for (const message of messages) {
    latest = Math.min(Math.max(latest, message.time ?? 0), time.now());
    // The same chat gives the same ids, so a second import adds only what is new.
    id = sha256(`${id} ${message.time} ${message.text}`).slice(0, 10);

    const text = cut(withoutCredentials(plain(message.text)), MAX_MESSAGE_LENGTH);
    const line = { id, at: time.iso(latest), text };

    if (message.isUser) heard.push({ ...line, from: OWNER });
    else said.push({ ...line, to: OWNER, replyTo: unanswered[0] ? unanswered : undefined });
    unanswered = message.isUser ? [...unanswered, id] : [];
  }
  return { heard, said };
}

export function importChatRequest(ctx: Context, contacts: Contacts): RequestHandler {
  const { store, conversation } = ctx;

  /** Each goes in by its time, and before every message that still waits. Returns those that were new. */
  function insert<Line extends Heard | Said>(file: string, lines: readonly Line[]): Line[] {
    const { text, save } = store.edit(file);
    const rows = text.split('\n');
    const known = new Set(rows.map((row) => fieldOf(row, 'id')));
    const waiting = new Set(conversation.waiting().map(({ id }) => id));
    const added = lines.filter(({ id }) => !known.has(id));

    const precedes = (row: string, { at }: Line) =>
      !waiting.has(fieldOf(row, 'id')) && !(Date.parse(fieldOf(row, 'at')) > Date.parse(at));
    const merged: string[] = [];
    let next = 0;

    for (const line of added) {
      while (next < rows.length - 1 && precedes(`${rows[next]}`, line))
        merged.push(`${rows[next++]}`);
      merged.push(JSON.stringify(line));
    }
    save(merged.concat(rows.slice(next)).join('\n'));
    return added;
  }

  /** Has `note_facts` read the latest messages. The older ones are found by search. */
  function queueForFacts(heard: readonly Heard[]) {
    const ids = heard.slice(-MAX_UNSORTED * MESSAGES_PER_BATCH).map(({ id }) => id);
    const unsorted = Array.from(
      { length: Math.ceil(ids.length / MESSAGES_PER_BATCH) },
      (_, batch) => ({
        ids: ids.slice(batch * MESSAGES_PER_BATCH, (batch + 1) * MESSAGES_PER_BATCH),
      }),
    );
    if (ids.length > 0) contacts.update(OWNER, { unsorted });
  }

  function run({ path = '' }: Record<string, string | undefined>) {
    const { heard, said } = linesOf(ctx, readChatFile(path));
    const earlier = (a: string, b = a) => (Date.parse(b) < Date.parse(a) ? b : a);
    const added = { heard: insert(INBOX.file, heard), said: insert(SAID_FILE, said) };

    changePerson(ctx, OWNER, ({ since, exchanges, heardAt }) => ({
      since: earlier(since, heard[0]?.at),
      exchanges: exchanges + added.heard.length,
      heardAt: heardAt ?? heard.at(-1)?.at,
    }));
    queueForFacts(added.heard);

    store.commitAndReload();
    conversation.letRest(heard);
    return added.heard.length + added.said.length;
  }

  return { name: IMPORT_CHAT, run };
}
