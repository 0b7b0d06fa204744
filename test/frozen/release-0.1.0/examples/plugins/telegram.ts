// Conversation over Telegram, with buttons to approve drafts. The token is TELEGRAM_BOT_TOKEN.
//
//   { "outbound": { "toOwner": { "channel": "telegram" } },
//     "plugins": { "telegram": { "owner": 1234567, "guests": [7654321] } } }
import type { Context } from 'human-harness';

interface Options {
  owner: number;
  guests: number[];
  baseUrl: string;
}

interface Message {
  message_id: number;
  date: number;
  from?: { id: number };
  chat?: { id: number; type: string };
  text?: string;
}

interface Press {
  id: string;
  from?: { id: number };
  data?: string;
}

interface Update {
  update_id: number;
  message?: Message;
  callback_query?: Press;
}

interface Reply {
  ok?: boolean;
  result?: unknown;
  description?: string;
  parameters?: { retry_after?: number };
}

type Failure = Error & { code?: string; retryAfterMs?: number };

const VARIABLE = 'TELEGRAM_BOT_TOKEN';
/** Apart from "channel telegram", which every send that succeeds would clear. */
const POLLING = 'channel telegram polling';
/** In UTF-16 units, safely under Telegram's 4,096 characters. */
const PART_LENGTH = 4000;
/** Telegram refuses a longer answer to a press. */
const ANSWER_LENGTH = 200;
/** Telegram asks for a message a second in a chat. Polls keep the same gap, so as never to spin. */
const GAP_MS = 1000;
/** How long Telegram holds a poll, and how long we wait for any answer, which must be longer. */
const HOLD_SECONDS = 30;
const TIMEOUT_MS = 45_000;
/** The wait after a failed poll doubles up to this. */
const LONGEST_WAIT_MS = 5 * 60_000;

/** What a status means. "unknown" is for an answer that leaves open whether a message went out. */
const CODES: Record<number, string> = {
  200: 'unknown',
  400: 'rejected',
  401: 'token',
  403: 'rejected',
  404: 'token',
  504: 'unknown',
};
const HINTS: Record<number, string> = {
  401: `Check ${VARIABLE}, and restart.`,
  404: `Check ${VARIABLE} and "baseUrl", and restart.`,
  409: 'Another program is using this bot. Stop it, or make a bot for each.',
};

const failure = (message: string, code?: string, retryAfterMs?: number): Failure =>
  Object.assign(new Error(message), { code, retryAfterMs });

/** Cuts a text into parts of at most `length` units, never inside a surrogate pair. */
function split(text: string, length: number): string[] {
  const parts = [''];

  for (const character of text) {
    if (`${parts.at(-1)}${character}`.length > length) parts.push('');
    parts[parts.length - 1] += character;
  }
  return parts.filter((part) => part.trim());
}

/** The key is the secret half, and reads the same however an address is encoded. */
const keyOf = (token = '') => /^\d+:([\w-]+)$/.exec(token)?.[1];

function flawOf(token: string | undefined): string | undefined {
  if (keyOf(token)) return undefined;

  const problem = `${VARIABLE} is ${token ? 'not a bot token' : 'not set'}`;
  return `${problem}. Export the token from @BotFather, and restart.`;
}

/** Returns the function that calls a method of the Bot API. */
function connect({ net }: Context, baseUrl: string) {
  const token = net.secret(VARIABLE);
  const key = keyOf(token);

  return async (method: string, json: object): Promise<unknown> => {
    if (!key) throw failure(`${flawOf(token)}`, 'token');

    const url = `${baseUrl.replace(/\/+$/, '')}/bot${token}/${method}`;
    const response = await net.request(url, { json, timeoutMs: TIMEOUT_MS });
    const { ok, result, description = '', parameters } = (response.json() ?? {}) as Reply;
    if (ok) return result;

    const { status } = response;
    const said = net.scrub(`${description}`).replaceAll(key, '[secret]').slice(0, 200);
    const message = `Telegram answered ${`${status} ${said}`.trim()}. ${HINTS[status] ?? ''}`;
    throw failure(
      message.trim(),
      CODES[status],
      1000 * (parameters?.retry_after ?? 0) || undefined,
    );
  };
}

export const name = 'telegram';
export const inject = [
  ...['config', 'store', 'time', 'net', 'trace', 'health'],
  ...['life', 'conversation', 'outbox', 'outlets'],
];

export function apply(ctx: Context) {
  const { store, time, health, outbox } = ctx;
  const userId = { type: 'integer', minimum: 1 } as const;
  const { owner, guests, baseUrl } = ctx.config.options<Options>(name, {
    type: 'object',
    properties: {
      owner: userId,
      guests: { type: 'array', items: userId, default: [] },
      baseUrl: { type: 'string', pattern: '^https?://\\S+$', default: 'https://api.telegram.org' },
    },
    required: ['owner'],
  });
  if (ctx.config.disables('channel', name)) return;

  const call = connect(ctx, baseUrl);
  // `partsSent` lets a long message that failed halfway go on from there.
  const doc = store.doc('telegram.json', { offset: 0, partsSent: {} as Record<string, number> });
  const lastSentAt = new Map<number, number>();

  // A private chat has the id of its user.
  const people = new Map(guests.map((id) => [id, `${name}:${id}`])).set(owner, 'owner');

  function chatOf(to: string): number {
    for (const [id, person] of people) if (person === to) return id;
    throw failure(`Telegram reaches only the owner and the guests, not "${to}".`, 'rejected');
  }

  /** Only the last part has the buttons, so nothing can be approved before all of it is shown. */
  async function send(id: string, chat: number, whole: string, buttons?: object[]) {
    const parts = split(whole, PART_LENGTH);

    for (let index = doc.get().partsSent[id] ?? 0; index < parts.length; index++) {
      const isLast = index === parts.length - 1;

      await time.sleep(Math.min(GAP_MS, (lastSentAt.get(chat) ?? 0) + GAP_MS - time.now()));
      await call('sendMessage', {
        chat_id: chat,
        text: parts[index],
        link_preview_options: { is_disabled: true },
        reply_markup: isLast && buttons ? { inline_keyboard: [buttons] } : undefined,
      });

      lastSentAt.set(chat, time.now());
      doc.update(({ partsSent }) => (partsSent[id] = index + 1));
    }
    doc.update(({ partsSent }) => delete partsSent[id]);
  }

  function hear({ message_id, date, from, chat, text }: Message) {
    const person = from && people.get(from.id);
    if (!person || chat?.type !== 'private' || !text) return;

    try {
      const id = `${name}-${chat.id}-${date}-${message_id}`;
      ctx.conversation.hear({ id, from: person, text, via: name });
    } catch (error) {
      // A refusal would only be repeated. After anything else, Telegram must keep the message.
      if ((error as Failure).code !== 'usage') throw error;
      ctx.trace.write('unheard', { from: person, via: name, why: (error as Failure).message });
    }
  }

  /** Says what came of it. The data need not be from a button of ours, so the id must be whole. */
  function decide(data = ''): string {
    const [, verb, id] = /^(approve|reject):(.+)$/.exec(data) ?? [];
    const draft = outbox.pending().find((one) => one.id === id);
    if (!draft) return 'That draft is no longer waiting.';

    try {
      if (verb === 'approve') return `Approved. ${outbox.approve(draft.id).note ?? ''}`;
      outbox.reject(draft.id);
      return 'Rejected.';
    } catch (error) {
      return ctx.net.scrub((error as Failure).message);
    }
  }

  async function press({ id, from, data }: Press) {
    const outcome = from?.id === owner ? decide(data) : 'Only the owner decides.';
    const [text] = split(outcome, ANSWER_LENGTH);
    store.flush();

    // The answer to an old press is refused, and the decision stands all the same.
    await call('answerCallbackQuery', { callback_query_id: id, text }).catch(() => {});
  }

  async function poll(isOver: () => boolean) {
    const updates = await call('getUpdates', {
      offset: doc.get().offset,
      timeout: HOLD_SECONDS,
      allowed_updates: ['message', 'callback_query'],
    });
    if (!Array.isArray(updates)) throw failure('Telegram answered with no list of updates.');

    for (const { update_id, message, callback_query } of updates as Update[]) {
      if (message && !isOver()) hear(message);
      if (callback_query && !isOver()) await press(callback_query);
      if (isOver()) return;

      // Not the highest so far: after a quiet week the ids start again anywhere.
      doc.update((state) => (state.offset = update_id + 1));
    }
  }

  async function listen(signal: AbortSignal) {
    const isOver = () => signal.aborted || time.stopping.aborted;

    for (let wait = GAP_MS; !isOver(); await time.sleep(wait, signal)) {
      try {
        await poll(isOver);
        if (!isOver()) health.clear(POLLING);
        wait = GAP_MS;
      } catch (error) {
        if (isOver()) return;

        const { message, code, retryAfterMs = 0 } = error as Failure;
        health.report(POLLING, ctx.net.scrub(`Channel telegram cannot hear: ${message}`));
        if (code === 'token') return;
        wait = Math.max(retryAfterMs, Math.min(2 * wait, LONGEST_WAIT_MS));
      }
    }
  }

  ctx.outlets.channels.define({
    name,
    lacks: () => flawOf(ctx.net.secret(VARIABLE)),
    send: ({ id, to, text }) => send(id, chatOf(to), text),
    typing: (to) => call('sendChatAction', { chat_id: chatOf(to), action: 'typing' }),

    offer: ({ id, title, text }) =>
      send(id, owner, `${title}\n\n${text}`, [
        { text: 'Approve', callback_data: `approve:${id}` },
        { text: 'Reject', callback_data: `reject:${id}` },
      ]),
  });

  ctx.life.whileLiving(() => {
    const done = new AbortController();
    void listen(done.signal);
    return () => done.abort();
  });
}
