// Conversation over Discord's gateway and REST API. The token is DISCORD_BOT_TOKEN, and `hh pair` pairs you.
//
//   { "outbound": { "toOwner": { "channel": "discord" } } }
import type { ChatAttachment, ChatMessage, ChatPart, ChatSession, Context } from 'human-harness';

type Named = { id: string; name: string };
type User = { id: string; username: string; global_name?: string; bot?: boolean };
type Gateway = { url: string; session_start_limit: { total: number; remaining: number } };
type Ready = { user: User; session_id: string; resume_gateway_url: string };
type Change = { ids?: string[]; message_id: string; user_id: string; emoji?: Named };
type Payload = Message & Ready & Change & Named & Record<'channels' | 'threads' | 'roles', Named[]>;
type Frame = { op: number; t: string; s: number; d: Payload & { heartbeat_interval: number } };

interface Message extends Record<'id' | 'channel_id' | 'content' | 'timestamp', string> {
  type: number;
  flags: number;
  guild_id?: string;
  edited_timestamp?: string;
  author?: User;
  mentions?: User[];
  attachments?: { url: string; filename: string; size: number; content_type?: string }[];
  sticker_items?: Named[];
  embeds?: { type: string; title?: string; description?: string }[];
  poll?: { question: { text: string }; answers: { poll_media: { text: string } }[] };
  referenced_message?: Message;
  message_snapshots?: { message: Message }[];
}

interface Cursor {
  me?: string;
  resumeUrl?: string;
  resume?: { session_id: string; seq: number };
  /** For each known chat: whose it is, and the last message heard there. */
  heard: Record<string, { who: { user: string } | { group: string }; id: string }>;
}

const OP = { event: 0, beat: 1, identify: 2, resume: 6, move: 7, invalid: 9, hello: 10, ack: 11 };
const CLOSE = { unreachable: 0, dropped: 1006, resume: 4000, badSequence: 4007, expired: 4009 };
const FINAL_CLOSES = [4004, 4010, 4011, 4012, 4013, 4014];
/** Servers, their messages, private messages, private reactions, and the content of messages. */
const INTENTS = (1 << 0) | (1 << 9) | (1 << 12) | (1 << 13) | (1 << 15);
const IDENTITY = { intents: INTENTS, properties: { os: 'node', browser: 'hh', device: 'hh' } };
const FLAGS = { noEmbeds: 1 << 2, voice: 1 << 13 };
/** A message, a reply, and a bot's answers to commands. The other types report a change of the chat. */
const SPOKEN_TYPES = [0, 19, 20, 23];
const FILE_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const USER_AGENT = 'DiscordBot (human-harness, 0.1)';
const TIMEOUT_MS = 30_000;
const NONCE_MS = 180_000;
/** A backslash would break an address, so addresses are matched first, and kept. */
const MARKUP = /(\bhttps?:\/\/[a-z\d][^\s<]+)|[\\*_~`|[#>]|:(?=[\w+-]+:)|(?<=^ *)-|(?<=^ *\d+)\./gm;
const MENTION_START = /<(?=\S)|(?<![\w/])@(?=everyone|here)/g;

const NODE_HINT = 'Use Node 22 or later, or 20.10 with NODE_OPTIONS=--experimental-websocket.';
const HINTS: Record<number, string> = {
  0: 'Check the network. A proxy needs Node 22.22 or later, with NODE_USE_ENV_PROXY=1.',
  401: 'Check DISCORD_BOT_TOKEN, and restart.',
  403: 'The bot needs access to the channel, or a server in common with a user who allows DMs.',
  4004: 'Check DISCORD_BOT_TOKEN, and restart.',
  4014: 'Turn on "Message Content Intent" under Bot in the Developer Portal, and restart.',
};

const nameOf = (user?: User) => user?.global_name ?? user?.username;

function kindOf(flags: number, contentType?: string): ChatAttachment['kind'] {
  if (flags & FLAGS.voice) return 'voice';
  return contentType?.startsWith('image/') ? 'picture' : 'file';
}

export const name = 'discord';
export const inject = ['time', 'net', 'health', 'chats'];

export function apply({ time, net, health, chats }: Context) {
  const { baseUrl, ...listed } = chats.options<{ baseUrl: string }>(name, {
    baseUrl: { type: 'string', pattern: '^https?://\\S+$', default: 'https://discord.com/api/v10' },
  });
  const token = net.secret('DISCORD_BOT_TOKEN');
  const headers = { authorization: `Bot ${token}`, 'user-agent': USER_AGENT };
  const names = new Map<string, string>();
  const blockedUntil = new Map<string, number>();
  let cursor: Cursor;

  async function call<T>(path: string, json?: object): Promise<T> {
    await time.sleep(Math.min(TIMEOUT_MS, (blockedUntil.get(path) ?? 0) - time.now()));
    const response = await net.request(baseUrl.replace(/\/+$/, '') + path, { json, headers });
    const { ok, status, headers: limits } = response;
    const body = response.json() as { message?: string; retry_after?: number } | undefined;

    const waitMs = 1000 * Number(body?.retry_after ?? limits['x-ratelimit-reset-after']) || 0;
    if (limits['x-ratelimit-remaining'] === '0') blockedUntil.set(path, time.now() + waitMs);
    if (ok && (body || status === 204)) return body as T;

    const detail = `${status} ${net.scrub(`${body?.message ?? ''}`).slice(0, 200)}`.trim();
    const message = `Discord answered ${detail}. ${HINTS[status] ?? ''}`.trim();
    throw chats.refusal(status, message, status === 429 ? waitMs : undefined);
  }

  async function download(url: string, maxBytes: number) {
    const isDiscords = [...FILE_ORIGINS, new URL(baseUrl).origin].includes(new URL(url).origin);
    if (!isDiscords) throw chats.refusal(400, "The file is not on one of Discord's servers.");

    const { ok, status, body } = await net.request(url, { maxBytes, timeoutMs: 3 * TIMEOUT_MS });
    if (!ok) throw chats.refusal(status, `Discord answered ${status} for the file.`);
    return body;
  }

  function attachmentsOf({ content, flags, poll, ...message }: Message): ChatAttachment[] {
    const all: ChatAttachment[] = [];
    const tell = (kind: ChatAttachment['kind'], ...parts: unknown[]) =>
      all.push({ kind, text: parts.filter(Boolean).join(', ') });

    for (const { url, filename: name, size, content_type: type } of message.attachments ?? []) {
      const kind = kindOf(flags, type);
      if (type?.startsWith('video/')) tell('video');
      else all.push({ kind, name, type, size, download: (maxBytes) => download(url, maxBytes) });
    }
    for (const sticker of message.sticker_items ?? []) tell('sticker', sticker.name);
    if (poll) tell('poll', poll.question.text, ...poll.answers.map((one) => one.poll_media.text));
    for (const { type, title, description } of message.embeds ?? [])
      if (type === 'rich') tell('other', title, description);
    return content || all.length > 0 ? all : [{ kind: 'other' }];
  }

  /** Our own name is made one word, so that a command may follow it. */
  const textOf = ({ content = '', mentions = [] }: Message) =>
    content.replace(/<a?(:\w+:)\d+>|<([@#])[!&]?(\d+)>/g, (_, emoji, sign, id) => {
      const shown = nameOf(mentions.find((user) => user.id === id)) ?? names.get(id) ?? 'unknown';
      return emoji ?? sign + (id === cursor.me ? shown.replaceAll(' ', '_') : shown);
    });

  const placeOf = ({ channel_id: chat, guild_id }: Message) => ({
    chat,
    group: guild_id ? { id: chat, name: names.get(chat) } : undefined,
  });

  async function hear(session: ChatSession, type: ChatMessage['type'], message: Message) {
    const { id, author, referenced_message: replied, message_snapshots } = message;
    if (!author || author.id === cursor.me || !SPOKEN_TYPES.includes(message.type)) return;

    // Discord does not tell who wrote a forwarded message.
    const forwarded = message_snapshots?.[0]?.message;
    const quoted = replied?.message_snapshots?.[0]?.message ?? replied;
    await session.hear({
      type,
      id,
      ...placeOf(message),
      sender: { id: author.id, name: nameOf(author), isBot: author.bot },
      at: Date.parse(message.edited_timestamp ?? message.timestamp),
      text: textOf(forwarded ?? message),
      attachments: attachmentsOf(forwarded ?? message),
      forwardedFrom: forwarded && '',
      quote: quoted && {
        text: textOf(quoted) || `(${attachmentsOf(quoted)[0]?.kind})`,
        name: nameOf(quoted.author),
        isOwn: quoted.author?.id === cursor.me,
      },
      isMention: message.mentions?.some(({ id }) => id === cursor.me),
    });

    const who = message.guild_id ? { group: message.channel_id } : { user: author.id };
    if (type === 'message' && session.knows(who)) cursor.heard[message.channel_id] = { who, id };
  }

  /** An error with no code comes from a malformed event, which must not block those behind it. */
  function setAside(error: Error) {
    if ('code' in error) throw error;
    health.report('channel discord message', `Discord sent an unreadable event (${error.name}).`);
  }

  /** A new session has no backlog, so this fetches the latest messages of each known chat. */
  async function catchUp(session: ChatSession) {
    for (const [chat, { who, id }] of Object.entries(cursor.heard)) {
      if (!session.knows(who)) continue;

      const guild_id = 'group' in who ? 'some' : undefined;
      const latest = await call<Message[]>(`/channels/${chat}/messages?limit=100`).catch((error) =>
        error.code === 'rejected' ? [] : Promise.reject(error),
      );
      for (const message of latest.filter((one) => BigInt(one.id) > BigInt(id)).reverse())
        await hear(session, 'message', { ...message, guild_id }).catch(setAside);
    }
  }

  async function take(session: ChatSession, { t: type, d: data, s: seq }: Frame) {
    if (type === 'READY') {
      cursor.me = data.user.id;
      cursor.resumeUrl = data.resume_gateway_url;
      await catchUp(session);
      cursor.resume = { session_id: data.session_id, seq };
    }
    if (type === 'READY' || type === 'RESUMED') session.connected();
    if (type === 'MESSAGE_CREATE') await hear(session, 'message', data);
    if (type === 'MESSAGE_UPDATE' && data.edited_timestamp) await hear(session, 'edit', data);
    if (type === 'MESSAGE_DELETE' || type === 'MESSAGE_DELETE_BULK')
      for (const id of data.ids ?? [data.id])
        await session.hear({ type: 'delete', id, ...placeOf(data) });
    if (type === 'MESSAGE_REACTION_ADD') {
      const sender = { id: data.user_id };
      const text = data.emoji?.name;
      const event = { id: `${data.message_id}-${text}`, sender, at: 0, text: '', ...placeOf(data) };
      await session.hear({ type: 'message', ...event, attachments: [{ kind: 'reaction', text }] });
    }
    for (const one of [data, data?.channels, data?.threads, data?.roles].flat())
      if (one?.name) names.set(one.id, one.name);

    if (cursor.resume) cursor.resume.seq = seq;
    session.saveCursor(JSON.stringify(cursor));
  }

  /** Resolves to the close code, once the connection has ended and its events are taken. */
  async function stay(session: ChatSession, url: string): Promise<number> {
    const socket = new WebSocket(`${url}?v=10&encoding=json`);
    const greeted = new AbortController();
    const ended = new AbortController();
    const signal = AbortSignal.any([session.signal, ended.signal]);
    const post = (op: number, d: unknown) => socket.send(JSON.stringify({ op, d }));
    let queue = Promise.resolve();
    let intervalMs = 0;
    let isAlive = false;

    async function react(json: string) {
      const frame: Frame = JSON.parse(json);
      const { op, d } = frame;
      if (op === OP.event) queue = queue.then(() => take(session, frame).catch(setAside));
      if (op === OP.beat) post(OP.beat, cursor.resume?.seq ?? null);
      if (op === OP.ack) isAlive = true;
      if (op === OP.move) ended.abort(CLOSE.resume);
      if (op === OP.invalid) ended.abort(d ? CLOSE.resume : CLOSE.expired);
      if (op === OP.hello) {
        intervalMs = d.heartbeat_interval;
        isAlive = true;
        post(cursor.resume ? OP.resume : OP.identify, { token, ...(cursor.resume ?? IDENTITY) });
        greeted.abort();
      }
      queue.catch(() => ended.abort());
    }
    socket.onmessage = ({ data }) => signal.aborted || react(data).catch(setAside);
    socket.onclose = ({ code }) => ended.abort(code);
    socket.onerror = () => ended.abort(CLOSE.dropped);

    await time.sleep(TIMEOUT_MS, AbortSignal.any([signal, greeted.signal]));
    await time.sleep(Math.random() * intervalMs, signal);
    while (isAlive && !signal.aborted) {
      isAlive = false;
      post(OP.beat, cursor.resume?.seq ?? null);
      await time.sleep(intervalMs, signal);
    }
    ended.abort(CLOSE.resume);
    socket.close(CLOSE.resume);
    await queue;
    return intervalMs ? ended.signal.reason : CLOSE.unreachable;
  }

  async function receive(session: ChatSession) {
    cursor ??= JSON.parse(session.cursor() ?? '{"heard":{}}');
    const { url, session_start_limit: starts } = await call<Gateway>('/gateway/bot');
    // The 1,000th new session in a day resets the token. These waits leave time for under 300.
    if (!cursor.resume) await time.sleep(2000 * (starts.total - starts.remaining), session.signal);
    if (session.signal.aborted) return;

    const before = cursor.resume?.seq;
    const code = await stay(session, (cursor.resume && cursor.resumeUrl) || url);
    const hasWorked = cursor.resume?.seq !== before;
    const isFinal = FINAL_CLOSES.includes(code);
    if ([CLOSE.unreachable, CLOSE.badSequence, CLOSE.expired].includes(code)) delete cursor.resume;
    if (!isFinal && (hasWorked || (before && code === CLOSE.expired))) return;

    const cause = code ? `Discord closed the connection with ${code}.` : 'No gateway answered.';
    throw chats.refusal(isFinal ? 401 : 503, `${cause} ${HINTS[code] ?? ''}`.trim());
  }

  function send({ id: nonce, chat, text: content }: ChatPart) {
    const inert = { allowed_mentions: { parse: [] }, flags: FLAGS.noEmbeds };
    return call(`/channels/${chat}/messages`, { content, nonce, enforce_nonce: true, ...inert });
  }

  function lacks() {
    if (!token) return 'DISCORD_BOT_TOKEN is not set. Export the token of your bot, and restart.';
    if (!globalThis.WebSocket) return `Node ${process.version} has no WebSocket. ${NODE_HINT}`;
  }

  const openChat = async (recipient_id: string) =>
    (await call<Named>('/users/@me/channels', { recipient_id })).id;

  chats.define({
    name,
    listed,
    lacks,
    receive,
    send,
    maxLength: 2000,
    idempotentFor: NONCE_MS,
    escape: (text) =>
      text.replace(MARKUP, (mark, url) => url ?? `\\${mark}`).replace(MENTION_START, '$&\u200b'),
    chatOf: (who) => ('user' in who ? openChat(who.user) : who.group),
    typing: (chat) => call(`/channels/${chat}/typing`, {}),
  });
}
