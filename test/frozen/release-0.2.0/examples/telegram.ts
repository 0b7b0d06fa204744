// Conversation over Telegram's Bot API. The token is TELEGRAM_BOT_TOKEN, and `hh pair` pairs you.
//
//   { "outbound": { "toOwner": { "channel": "telegram" } } }
import type { ChatAttachment, ChatMessage, ChatPart, ChatSession, Context } from 'human-harness';

interface Named {
  id: number;
  is_bot?: boolean;
  type?: string;
  username?: string;
  first_name?: string;
  last_name?: string;
  title?: string;
}

interface File {
  file_id: string;
  file_size?: number;
  file_name?: string;
  mime_type?: string;
  duration?: number;
  width?: number;
  height?: number;
  emoji?: string;
}

type Entity = { type: string; url?: string; user?: Named };
type Origin = Partial<Record<'sender_user' | 'sender_chat' | 'chat', Named>>;

interface Message extends Partial<Record<'voice' | 'audio' | 'document' | 'sticker', File>> {
  message_id: number;
  date: number;
  edit_date?: number;
  chat: Named;
  from?: Named;
  sender_chat?: Named;
  text?: string;
  caption?: string;
  entities?: Entity[];
  caption_entities?: Entity[];
  reply_to_message?: Message;
  quote?: { text: string };
  forward_origin?: Origin & { sender_user_name?: string };
  photo?: File[];
  location?: { latitude: number; longitude: number };
  venue?: { title: string; address: string };
  contact?: { first_name: string; last_name?: string; phone_number: string };
  poll?: { question: string; options: { text: string }[] };
  dice?: { emoji: string; value: number };
  is_topic_message?: boolean;
  message_thread_id?: number;
  migrate_to_chat_id?: number;
}

interface Update {
  update_id: number;
  message?: Message;
  edited_message?: Message;
  callback_query?: { id: string; from: Named; data?: string };
  message_reaction?: Message & { user?: Named; new_reaction: { emoji?: string }[] };
}

type Reply<T> = {
  ok?: boolean;
  result: T;
  description?: string;
  parameters?: { retry_after?: number };
};

const TOKEN_VARIABLE = 'TELEGRAM_BOT_TOKEN';
const UPDATES = ['message', 'edited_message', 'callback_query', 'message_reaction'];
/** How long Telegram keeps a poll open. The request's timeout must be longer. */
const LONG_POLL_SECONDS = 30;
const TIMEOUT_MS = 45_000;
/** Models scale a larger picture down. */
const MAX_PICTURE_SIDE = 1600;

const HINTS: Record<number, string> = {
  401: `Check ${TOKEN_VARIABLE}, and restart.`,
  404: `Check ${TOKEN_VARIABLE} and "baseUrl", and restart.`,
  409: 'Another program is using this bot. Stop it, or make a bot for each.',
};
const VIDEOS = ['video', 'video_note', 'animation'];
/** A message with one of these keys only reports a change of the chat. */
const SERVICE_KEY =
  /^(?:new_chat|left_chat|delete_chat|pinned|migrate|forum_|video_chat)|_(?:created|changed|allowed)$/;

const nameOf = (who?: Named) =>
  who && (who.title ?? [who.first_name, who.last_name].filter(Boolean).join(' '));

/** A token's secret part. URL encoding leaves it unchanged, so it can always be redacted. */
const secretPart = (token = '') => /^\d+:([\w-]+)$/.exec(token)?.[1];

export const name = 'telegram';
export const inject = ['store', 'net', 'chats'];

export function apply({ store, net, chats }: Context) {
  const { baseUrl, ...listed } = chats.options<{ baseUrl: string }>(name, {
    baseUrl: { type: 'string', pattern: '^https?://\\S+$', default: 'https://api.telegram.org' },
  });
  const root = baseUrl.replace(/\/+$/, '');
  const token = net.secret(TOKEN_VARIABLE);
  let me: Named | undefined;

  async function call<T>(method: string, json: object): Promise<T> {
    const response = await net.request(`${root}/bot${token}/${method}`, {
      json,
      timeoutMs: TIMEOUT_MS,
    });
    const { ok, result, description = '', parameters } = (response.json() ?? {}) as Reply<T>;
    if (ok) return result;

    const { status } = response;
    const detail = `${description}`.replaceAll(`${secretPart(token)}`, '[secret]').slice(0, 200);
    const message = `Telegram answered ${`${status} ${detail}`.trim()}. ${HINTS[status] ?? ''}`;
    const waitMs = 1000 * (parameters?.retry_after ?? 0) || undefined;
    throw chats.refusal(status === 404 ? 401 : status, message.trim(), waitMs);
  }

  function fileOf(kind: ChatAttachment['kind'], file: File): ChatAttachment {
    const { file_id, file_size: size, file_name, mime_type: type, duration: seconds } = file;

    async function download(maxBytes: number) {
      const { file_path } = await call<{ file_path: string }>('getFile', { file_id });
      const address = `${root}/file/bot${token}/${file_path}`;
      const { ok, status, body } = await net.request(address, {
        maxBytes,
        timeoutMs: 2 * TIMEOUT_MS,
      });
      if (!ok) throw chats.refusal(status, `Telegram answered ${status} for the file.`);
      return body;
    }
    return { kind, name: file_name, type, size, seconds, download };
  }

  function attachmentOf(message: Message): ChatAttachment | undefined {
    const { photo, voice, audio, document, sticker, location, venue, contact, poll, dice } =
      message;
    const fits = ({ width = 0, height = 0 }: File) => Math.max(width, height) <= MAX_PICTURE_SIDE;
    const sizes = photo?.toSorted((a, b) => (a.width ?? 0) - (b.width ?? 0)) ?? [];
    const picture = sizes.findLast(fits) ?? sizes[0];
    const file = audio ?? document;
    const told = (kind: ChatAttachment['kind'], ...parts: unknown[]) => ({
      kind,
      text: parts.filter((part) => part !== undefined).join(', '),
    });

    if (VIDEOS.some((key) => key in message)) return { kind: 'video' };
    if (picture) return fileOf('picture', picture);
    if (voice) return fileOf('voice', voice);
    if (file) return fileOf('file', file);
    if (sticker) return told('sticker', sticker.emoji);
    if (location)
      return told('location', venue?.title, venue?.address, location.latitude, location.longitude);
    if (contact) return told('contact', nameOf({ id: 0, ...contact }), contact.phone_number);
    if (poll) return told('poll', poll.question, ...poll.options.map(({ text }) => text));
    if (dice) return told('sticker', dice.emoji, dice.value);
    return message.text === undefined ? { kind: 'other' } : undefined;
  }

  /** In a topic, every message counts as a reply to the one that opened it. */
  function quoteOf({
    reply_to_message: quoted,
    quote,
    is_topic_message,
    message_thread_id,
  }: Message) {
    const isOpener = is_topic_message && quoted?.message_id === message_thread_id;
    if (!quoted || isOpener) return quote;

    const text = quote?.text ?? quoted.text ?? quoted.caption ?? `(${attachmentOf(quoted)?.kind})`;
    const author = forwardedFrom(quoted) ?? nameOf(quoted.from);
    return { text, name: author, isOwn: quoted.from?.id === me?.id };
  }

  function forwardedFrom({ forward_origin: origin }: Message): string | undefined {
    const author = origin?.sender_user ?? origin?.sender_chat ?? origin?.chat;
    return origin && (nameOf(author) ?? origin.sender_user_name ?? '');
  }

  function eventOf(type: ChatMessage['type'], message: Message): ChatMessage {
    const { message_id, date, edit_date = date, chat, from, sender_chat } = message;
    const entities = message.entities ?? message.caption_entities ?? [];
    const written = message.text ?? message.caption ?? '';
    const mention = new RegExp(`@${me?.username}\\b`, 'i');
    const attachment = attachmentOf(message);

    return {
      type,
      // A new bot counts its messages from 1 again, so the id has the date too.
      id: `${date}-${message_id}`,
      chat: message.is_topic_message ? `${chat.id}/${message.message_thread_id}` : `${chat.id}`,
      group: chat.type === 'private' ? undefined : { id: `${chat.id}`, name: chat.title },
      sender: {
        id: `${from?.id}`,
        name: nameOf(sender_chat ?? from),
        isBot: from?.is_bot && !sender_chat,
      },
      at: 1000 * edit_date,
      text: written.replace(new RegExp(`^(/\\w+)${mention.source}`, 'i'), '$1'),
      links: entities.flatMap(({ url }) => url ?? []),
      quote: quoteOf(message),
      forwardedFrom: forwardedFrom(message),
      attachments: attachment && [attachment],
      isMention: mention.test(written) || entities.some(({ user }) => user?.id === me?.id),
    };
  }

  async function take(update: Update, session: ChatSession) {
    const {
      update_id,
      message,
      edited_message,
      callback_query: press,
      message_reaction: reaction,
    } = update;
    const isService = message && Object.keys(message).some((key) => SERVICE_KEY.test(key));

    if (message?.migrate_to_chat_id)
      session.moveGroup(`${message.chat.id}`, `${message.migrate_to_chat_id}`);
    if (message && !isService) await session.hear(eventOf('message', message));
    if (edited_message) await session.hear(eventOf('edit', edited_message));

    if (reaction?.new_reaction.length) {
      const text = reaction.new_reaction.map(({ emoji = '?' }) => emoji).join('');
      const event = eventOf('message', { ...reaction, from: reaction.user });
      await session.hear({
        ...event,
        id: `${event.id}-${update_id}`,
        attachments: [{ kind: 'reaction', text }],
      });
    }

    if (press) {
      const [, verb, draft] = /^(approve|reject):(\w+)$/.exec(press.data ?? '') ?? [];
      const chat = `${press.from.id}`;
      const sent = { id: press.id, chat, sender: { id: chat }, at: 0, text: `/${verb} ${draft}` };
      if (verb) await session.hear({ type: 'message', ...sent });

      // Telegram refuses the answer to an old press. The decision still holds.
      await call('answerCallbackQuery', { callback_query_id: press.id }).catch(() => {});
    }
  }

  async function receive(session: ChatSession) {
    me ??= await call<Named>('getMe', {});

    // Release 0.1 kept the offset in a file of its own.
    const offset = session.cursor() ?? JSON.parse(store.read('telegram.json') ?? '{}').offset;
    const poll = {
      offset: Number(offset ?? 0),
      timeout: LONG_POLL_SECONDS,
      allowed_updates: UPDATES,
    };

    for (const update of await call<Update[]>('getUpdates', poll)) {
      await take(update, session);
      // The latest id, not the highest: ids start again at random after a week with no updates.
      session.saveCursor(`${update.update_id + 1}`);
    }
  }

  function placeOf(chat: string) {
    const [id, topic] = chat.split('/').map(Number);
    return { chat_id: id, message_thread_id: topic };
  }

  function send({ chat, text, buttons }: ChatPart) {
    const keys = buttons?.map(({ label, command }) => ({
      text: label,
      callback_data: command.slice(1).replace(' ', ':'),
    }));

    return call('sendMessage', {
      ...placeOf(chat),
      text,
      link_preview_options: { is_disabled: true },
      reply_markup: keys && { inline_keyboard: [keys] },
    });
  }

  function lacks() {
    const problem = `${TOKEN_VARIABLE} is ${token ? 'not a bot token' : 'not set'}`;
    return secretPart(token)
      ? undefined
      : `${problem}. Export the token from @BotFather, and restart.`;
  }

  chats.define({
    name,
    listed,
    lacks,
    receive,
    send,
    maxLength: 4000,
    // Telegram notifies the user of an "@name" even in plain text. A zero-width space stops that.
    escape: (text) => text.replace(/(?<![\w/])@(?=\w)/g, '@\u200b'),
    minIntervalMs: 1000,
    hasButtons: true,
    chatOf: (who) => ('user' in who ? who.user : who.group),
    typing: (chat) => call('sendChatAction', { ...placeOf(chat), action: 'typing' }),
  });
}
