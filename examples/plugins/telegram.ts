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

interface CallbackQuery {
  id: string;
  from?: { id: number };
  data?: string;
}

interface Update {
  update_id: number;
  message?: Message;
  callback_query?: CallbackQuery;
}

interface Reply {
  ok?: boolean;
  result?: unknown;
  description?: string;
  parameters?: { retry_after?: number };
}

type Failure = Error & { code?: string; retryAfterMs?: number };

const TOKEN_VARIABLE = 'TELEGRAM_BOT_TOKEN';
/** A separate health key from "channel telegram", which every successful send clears. */
const POLLING_HEALTH_KEY = 'channel telegram polling';
/** In UTF-16 units, safely under Telegram's 4,096 characters. */
const MAX_PART_LENGTH = 4000;
/** Telegram's limit for the answer to a button press. */
const MAX_CALLBACK_ANSWER_LENGTH = 200;
/** Telegram allows one message per second per chat. Polls wait as long, to avoid a busy loop. */
const MIN_INTERVAL_MS = 1000;
/** How long Telegram keeps a poll open. The request timeout must be longer. */
const LONG_POLL_SECONDS = 30;
const TIMEOUT_MS = 45_000;
/** The wait after a failed poll doubles each time, up to this limit. */
const MAX_BACKOFF_MS = 5 * 60_000;

/** Error codes by HTTP status. "unknown" means that the message may or may not have been sent. */
const ERROR_CODES: Record<number, string> = {
  200: 'unknown',
  400: 'rejected',
  401: 'token',
  403: 'rejected',
  404: 'token',
  504: 'unknown',
};
const HINTS: Record<number, string> = {
  401: `Check ${TOKEN_VARIABLE}, and restart.`,
  404: `Check ${TOKEN_VARIABLE} and "baseUrl", and restart.`,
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

/** Returns a token's secret part. URL encoding leaves it unchanged, so it can always be redacted. */
const secretPart = (token = '') => /^\d+:([\w-]+)$/.exec(token)?.[1];

function tokenProblem(token: string | undefined): string | undefined {
  if (secretPart(token)) return undefined;

  const problem = `${TOKEN_VARIABLE} is ${token ? 'not a bot token' : 'not set'}`;
  return `${problem}. Export the token from @BotFather, and restart.`;
}

/** Returns the function that calls a method of the Bot API. */
function createClient({ net }: Context, baseUrl: string) {
  const token = net.secret(TOKEN_VARIABLE);
  const key = secretPart(token);

  return async (method: string, json: object): Promise<unknown> => {
    if (!key) throw failure(`${tokenProblem(token)}`, 'token');

    const url = `${baseUrl.replace(/\/+$/, '')}/bot${token}/${method}`;
    const response = await net.request(url, { json, timeoutMs: TIMEOUT_MS });
    const { ok, result, description = '', parameters } = (response.json() ?? {}) as Reply;
    if (ok) return result;

    const { status } = response;
    const detail = net.scrub(`${description}`).replaceAll(key, '[secret]').slice(0, 200);
    const message = `Telegram answered ${`${status} ${detail}`.trim()}. ${HINTS[status] ?? ''}`;
    throw failure(
      message.trim(),
      ERROR_CODES[status],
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

  const call = createClient(ctx, baseUrl);
  // `partsSent` lets a long message resume from the part that failed.
  const doc = store.doc('telegram.json', { offset: 0, partsSent: {} as Record<string, number> });
  const lastSentAt = new Map<number, number>();

  // Maps Telegram user ids to people. A private chat has the same id as its user.
  const people = new Map(guests.map((id) => [id, `${name}:${id}`])).set(owner, 'owner');

  function chatIdFor(to: string): number {
    for (const [id, person] of people) if (person === to) return id;
    throw failure(`Telegram reaches only the owner and the guests, not "${to}".`, 'rejected');
  }

  /** Only the last part has the buttons, so a draft is fully shown before it can be approved. */
  async function send(id: string, chat: number, fullText: string, buttons?: object[]) {
    const parts = split(fullText, MAX_PART_LENGTH);

    for (let index = doc.get().partsSent[id] ?? 0; index < parts.length; index++) {
      const isLast = index === parts.length - 1;

      await time.sleep(
        Math.min(MIN_INTERVAL_MS, (lastSentAt.get(chat) ?? 0) + MIN_INTERVAL_MS - time.now()),
      );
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

  function handleMessage({ message_id, date, from, chat, text }: Message) {
    const person = from && people.get(from.id);
    if (!person || chat?.type !== 'private' || !text) return;

    try {
      const id = `${name}-${chat.id}-${date}-${message_id}`;
      ctx.conversation.hear({ id, from: person, text, via: name });
    } catch (error) {
      // A "usage" error would recur, so the message is skipped. Other errors are rethrown, so that
      // Telegram delivers the message again.
      if ((error as Failure).code !== 'usage') throw error;
      ctx.trace.write('unheard', { from: person, via: name, why: (error as Failure).message });
    }
  }

  /**
   * Approves or rejects a draft, and returns the text to show. Requires the full draft id, because
   * the data may not come from one of our buttons.
   */
  function decideDraft(data = ''): string {
    const [, verb, id] = /^(approve|reject):(.+)$/.exec(data) ?? [];
    const draft = outbox.pending().find((pending) => pending.id === id);
    if (!draft) return 'That draft is no longer waiting.';

    try {
      if (verb === 'approve') return `Approved. ${outbox.approve(draft.id).note ?? ''}`;
      outbox.reject(draft.id);
      return 'Rejected.';
    } catch (error) {
      return ctx.net.scrub((error as Failure).message);
    }
  }

  async function handleButton({ id, from, data }: CallbackQuery) {
    const outcome = from?.id === owner ? decideDraft(data) : 'Only the owner decides.';
    const [text] = split(outcome, MAX_CALLBACK_ANSWER_LENGTH);
    store.flush();

    // Telegram rejects the answer to an old button press. The decision still applies.
    await call('answerCallbackQuery', { callback_query_id: id, text }).catch(() => {});
  }

  async function poll(isStopped: () => boolean) {
    const updates = await call('getUpdates', {
      offset: doc.get().offset,
      timeout: LONG_POLL_SECONDS,
      allowed_updates: ['message', 'callback_query'],
    });
    if (!Array.isArray(updates)) throw failure('Telegram answered with no list of updates.');

    for (const { update_id, message, callback_query } of updates as Update[]) {
      if (message && !isStopped()) handleMessage(message);
      if (callback_query && !isStopped()) await handleButton(callback_query);
      if (isStopped()) return;

      // Uses the latest id, not the highest: ids restart at random after a week with no updates.
      doc.update((state) => (state.offset = update_id + 1));
    }
  }

  async function listen(signal: AbortSignal) {
    const isStopped = () => signal.aborted || time.stopping.aborted;

    for (let waitMs = MIN_INTERVAL_MS; !isStopped(); await time.sleep(waitMs, signal)) {
      try {
        await poll(isStopped);
        if (!isStopped()) health.clear(POLLING_HEALTH_KEY);
        waitMs = MIN_INTERVAL_MS;
      } catch (error) {
        if (isStopped()) return;

        const { message, code, retryAfterMs = 0 } = error as Failure;
        health.report(
          POLLING_HEALTH_KEY,
          ctx.net.scrub(`Channel telegram cannot hear: ${message}`),
        );
        if (code === 'token') return;
        waitMs = Math.max(retryAfterMs, Math.min(2 * waitMs, MAX_BACKOFF_MS));
      }
    }
  }

  ctx.outlets.channels.define({
    name,
    lacks: () => tokenProblem(ctx.net.secret(TOKEN_VARIABLE)),
    send: ({ id, to, text }) => send(id, chatIdFor(to), text),
    typing: (to) => call('sendChatAction', { chat_id: chatIdFor(to), action: 'typing' }),

    offer: ({ id, title, text }) =>
      send(id, owner, `${title}\n\n${text}`, [
        { text: 'Approve', callback_data: `approve:${id}` },
        { text: 'Reject', callback_data: `reject:${id}` },
      ]),
  });

  ctx.life.whileLiving(() => {
    const controller = new AbortController();
    void listen(controller.signal);
    return () => controller.abort();
  });
}
