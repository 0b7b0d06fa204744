// Conversation on QQ, through a OneBot 11 server such as NapCat. ONEBOT_TOKEN goes with our calls,
// ONEBOT_SECRET signs the events that the server posts to us, and `hh pair` pairs you.
//
//   { "outbound": { "toOwner": { "channel": "onebot" } } }
import { createHmac, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { ChatAttachment, ChatPart, ChatSession, Context } from 'human-harness';

type Fields = Record<string, string | undefined>;
type Segment = { type: string; data: Fields & { raw?: Fields } };
type Id = 'self_id' | 'user_id' | 'group_id' | 'target_id' | 'message_id' | 'time';
type Label = 'post_type' | 'notice_type' | 'message_type' | 'sub_type' | 'group_name' | 'nickname';
type Options = { baseUrl: string; host: string; port: number; bots: unknown[] };

/** An event, a quoted message, or one message of a merged forward. */
interface Post extends Partial<Record<Id, number> & Record<Label, string>> {
  sender?: Fields;
  message?: unknown;
  content?: unknown;
  data?: Post;
}

const MAX_EVENT_BYTES = 1_000_000;
/** Events are taken in order, so a look-up holds up those behind it for this long at most. */
const LOOK_UP = { timeoutMs: 10_000 };
const UNSIGNED = 'Channel onebot refused an event. Have the server sign with ONEBOT_SECRET.';
const NO_SECRET = 'ONEBOT_SECRET is not set. Export the secret that signs events, and restart.';

const INLINE = ['text', 'at', 'face', 'reply'];
const KINDS: Record<string, ChatAttachment['kind']> = {
  image: 'picture',
  record: 'voice',
  file: 'file',
  video: 'video',
  location: 'location',
  contact: 'contact',
  mface: 'sticker',
  dice: 'sticker',
  rps: 'sticker',
  poke: 'sticker',
};
const POKE: ChatAttachment = { kind: 'reaction', text: '👉' };
/** The fields that say what a card, a location or a sticker is. */
const TOLD = 'summary title desc content name nickname address lat lon lng result'.split(' ');

const isWeb = (url = '') => /^https?:\/\//i.test(url) && URL.canParse(url);
const nameOf = ({ sender, nickname }: Post) => sender?.card || sender?.nickname || nickname;
const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

function decoded(text: string): string {
  const marks = text.replaceAll('&#91;', '[').replaceAll('&#93;', ']').replaceAll('&#44;', ',');
  return marks.replaceAll('&amp;', '&');
}

/** A message is an array of segments, or a string with codes such as [CQ:at,qq=1]. */
function segmentsOf({ message, content = message }: Post): Segment[] {
  if (Array.isArray(content) && content.length === 0) return [{ type: 'unknown', data: {} }];
  if (Array.isArray(content)) return content.map((one) => ({ ...one, data: one?.data ?? {} }));

  return `${content ?? ''}`.split(/\[CQ:([^[\]]*)\]/).map((part, index) => {
    if (index % 2 === 0) return { type: 'text', data: { text: decoded(part) } };

    const [type = '', ...pairs] = part.split(',');
    return { type, data: Object.fromEntries(pairs.map((pair) => decoded(pair).split(/=(.*)/s))) };
  });
}

/** A shared card has its fields in a JSON text. */
function fieldsOf({ type, data }: Segment): Fields {
  if (type !== 'json') return data;
  try {
    const { prompt, meta } = JSON.parse(`${data.data}`);
    return { title: prompt, ...Object.values<Fields>(meta ?? {})[0] };
  } catch {
    return {};
  }
}

function linkOf(segment: Segment): string[] {
  const { qqdocurl, jumpUrl, url } = fieldsOf(segment);
  return segment.type in KINDS ? [] : [`${qqdocurl ?? jumpUrl ?? url}`].filter(isWeb);
}

/** The HTTP status that stands for a failed call. A send that timed out in the server may still have arrived. */
function statusFor(retcode: number, message: string): number {
  if (/timeout/i.test(message)) return 504;
  return retcode === 400 ? 400 : 500;
}

export const name = 'onebot';
export const inject = ['net', 'chats', 'health'];

export function apply({ net, chats, health }: Context) {
  const { baseUrl, host, port, bots, ...listed } = chats.options<Options>(name, {
    baseUrl: { type: 'string', pattern: '^https?://\\S+$', default: 'http://127.0.0.1:3000' },
    host: { type: 'string', minLength: 1, default: '127.0.0.1' },
    port: { type: 'integer', minimum: 1, maximum: 65535, default: 5701 },
    bots: { type: 'array', items: { type: 'integer' }, default: [] },
  });
  const token = net.secret('ONEBOT_TOKEN');
  const login = token && { authorization: `Bearer ${token}` };
  const secret = net.secret('ONEBOT_SECRET');
  const server = createServer({ requestTimeout: 10_000, connectionsCheckingInterval: 5000 });
  let me: Post = {};
  let queue: Promise<unknown> = Promise.resolve();

  async function call<T>(action: string, parameters: object, limits = {}): Promise<T> {
    const { status, json } = await net.request(`${baseUrl.replace(/\/+$/, '')}/${action}`, {
      // NapCat decodes a body chunk by chunk, which can cut a character in two.
      body: JSON.stringify(parameters).replace(/[\u0080-\uffff]/g, escaped),
      headers: { 'content-type': 'application/json', ...login },
      ...limits,
    });
    const { retcode, data, message = '' } = (json() ?? {}) as Post & { retcode?: number };
    if (status === 200 && (retcode === 0 || retcode === 1)) return (data ?? {}) as T;

    const failed = `OneBot answered ${action} with ${status === 200 && retcode ? `retcode ${retcode}` : status}.`;
    if (status === 401 || status === 403)
      throw chats.refusal(401, `${failed} Check ONEBOT_TOKEN, and restart.`);
    if (!retcode) throw chats.refusal(status === 404 ? 500 : status, `${failed} Check "baseUrl".`);

    const detail = net.scrub(`${message}`).slice(0, 200);
    throw chats.refusal(statusFor(retcode, `${message}`), `${failed} ${detail}`.trim());
  }

  /** The server often gives a path on its own disk, and that is never opened. */
  async function download({ type, data }: Segment, maxBytes: number) {
    const { file, file_id } = data;
    const asBase64 = { maxBytes: 1.5 * maxBytes };
    let found: Fields = data;

    if (type === 'record') found = await call('get_record', { file, out_format: 'mp3' }, asBase64);
    else if (file_id && !isWeb(data.url)) found = await call('get_file', { file_id }, asBase64);

    if (found.base64) return Buffer.from(found.base64, 'base64');
    if (!isWeb(found.url))
      throw new Error('OneBot gave no web address. Have it send files as base64.');

    const { ok, status, body } = await net.request(`${found.url}`, { maxBytes });
    if (!ok) throw new Error(`QQ answered ${status} for the file.`);
    return body;
  }

  function attachmentOf(segment: Segment): ChatAttachment {
    const { type, data } = segment;
    const kind = data.emoji_id ? 'sticker' : (KINDS[type] ?? 'other');
    const file = { kind, size: Number(data.file_size), download: download.bind(null, segment) };

    if (kind === 'picture') return file;
    if (kind === 'voice') return { ...file, type: 'audio/mpeg' };
    if (kind === 'file') return { ...file, name: `${data.name ?? data.file ?? ''}` };

    const fields = kind === 'video' || type === 'forward' ? {} : fieldsOf(segment);
    return { kind, text: TOLD.flatMap((key) => fields[key] || []).join(', ') };
  }

  function wordsOf({ type, data }: Segment): string {
    const mentioned = data.name || (`${data.qq}` === `${me.user_id}` && me.nickname) || data.qq;
    if (type === 'at') return `@${`${mentioned}`.replace(/^@|\s/g, '')}`;
    if (type === 'face')
      return `[${data.raw?.faceText?.replace(/^\/|[[\]]/g, '') || `face ${data.id}`}]`;
    return type === 'text' ? (data.text ?? '') : '';
  }

  function contentOf(segments: Segment[]) {
    const attachments = segments.filter(({ type }) => !INLINE.includes(type)).map(attachmentOf);
    return { text: segments.map(wordsOf).join(''), links: segments.flatMap(linkOf), attachments };
  }

  async function quoteOf({ id, text }: Fields, { self_id, message_type }: Post) {
    const quoted = await call<Post>('get_msg', { message_id: Number(id) }, LOOK_UP).catch(() => {});
    // An id is only a hash, and what was said in private must not be quoted into a group.
    if (!quoted || quoted.message_type !== message_type) return { text: text || '(unavailable)' };

    const { text: written, attachments } = contentOf(segmentsOf(quoted));
    const parts = [...attachments.map((one) => `(${one.text || one.kind})`), written];
    const isOwn = `${quoted.sender?.user_id}` === `${self_id}`;
    return { text: parts.join(' ').trim(), name: nameOf(quoted), isOwn };
  }

  /** The standard gives nodes as `message`, and NapCat gives whole `messages`. */
  async function forwardOf({ id }: Fields) {
    const found = await call<Record<string, Post[]>>('get_forward_msg', { id }, LOOK_UP);
    const posts = (found.messages ?? found.message ?? []).map((post) => post.data ?? post);
    const names = [...new Set(posts.map(nameOf))];

    const lines = posts.flatMap((post, index) => {
      const label = `${index ? '\n' : ''}${names.length > 1 ? `${nameOf(post)}: ` : ''}`;
      return [{ type: 'text', data: { text: label } }, ...segmentsOf(post)];
    });
    return posts.length > 0 && { ...contentOf(lines), forwardedFrom: names.join(', ') };
  }

  async function take(post: Post, session: ChatSession) {
    const { user_id, group_id, self_id, notice_type } = post;
    // A temporary chat has a group's id too, and is private all the same.
    const isGroup = post.message_type === 'group' || notice_type === 'group_recall';
    const group = isGroup ? { id: `${group_id}`, name: post.group_name } : undefined;
    const chat = isGroup ? `group ${group_id}` : `${user_id}`;
    const place = { id: `${post.message_id ?? post.time}`, chat, group };
    const sender = { id: `${user_id}`, name: nameOf(post), isBot: bots.includes(user_id) };
    const message = { type: 'message' as const, ...place, sender, at: 1000 * (post.time ?? 0) };

    const isPoke = post.sub_type === 'poke' && post.target_id === self_id && !group_id;
    if (isPoke) return session.hear({ ...message, text: '', attachments: [POKE] });
    if (notice_type?.endsWith('_recall')) return session.hear({ type: 'delete', ...place });
    if (post.post_type !== 'message' || user_id === self_id) return;

    const segments = segmentsOf(post);
    const isKnown = session.knows(group ? { group: group.id } : { user: `${user_id}` });
    const [reply, forward] = ['reply', 'forward'].map(
      (wanted) => segments.find(({ type }) => isKnown && type === wanted)?.data,
    );

    await session.hear({
      ...message,
      ...contentOf(segments),
      ...(forward && (await forwardOf(forward).catch(() => undefined))),
      quote: reply && (await quoteOf(reply, post)),
      isMention: segments.some(({ type, data }) => type === 'at' && `${data.qq}` === `${self_id}`),
    });
  }

  /** Resolves to the status to answer with. */
  async function accept(request: IncomingMessage, session: ChatSession): Promise<number> {
    const [, signature] = /^sha1=([\da-f]{40})$/i.exec(`${request.headers['x-signature']}`) ?? [];
    if (!signature) return 401;
    if (Number(request.headers['content-length']) > MAX_EVENT_BYTES) return 413;

    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      size += chunk.length;
      if (size > MAX_EVENT_BYTES) return 413;
      chunks.push(chunk);
    }

    const body = Buffer.concat(chunks);
    const expected = createHmac('sha1', `${secret}`).update(body).digest();
    if (!timingSafeEqual(expected, Buffer.from(signature, 'hex'))) return 403;

    const taken = queue.then(() => take(JSON.parse(`${body}`), session));
    queue = taken.catch(() => {});
    return taken.then(() => 204);
  }

  /** An event is never sent twice, so the listener stays open even while the server takes no calls. */
  async function receive(session: ChatSession) {
    const { signal } = session;
    if (!server.listening) {
      server.removeAllListeners('request').on('request', async (request, response) => {
        const status = await accept(request, session).catch(() => 500);
        response.writeHead(status, { connection: 'close' }).end();

        if (status === 401 || status === 403) health.report('channel onebot events', UNSIGNED);
        if (status === 204) health.clear('channel onebot events');
      });
      await once(server.listen({ host, port, signal }), 'listening').catch(({ code }) => {
        throw new Error(`it cannot listen on ${host}:${port} (${code}). Change "port" or "host".`);
      });
    }

    me = await call('get_login_info', {});
    session.connected();
    if (!signal.aborted) await once(signal, 'abort');
  }

  /** A string would be parsed for codes. With a group's id, NapCat may send a private text to the group. */
  function send({ chat, text }: ChatPart) {
    const message = [{ type: 'text', data: { text } }];
    return chat.startsWith('group ')
      ? call('send_group_msg', { group_id: Number(chat.slice(6)), message })
      : call('send_private_msg', { user_id: Number(chat), message });
  }

  chats.define({
    name,
    listed,
    receive,
    send,
    maxLength: 1500,
    minIntervalMs: 1000,
    lacks: () => (secret ? undefined : NO_SECRET),
    chatOf: (who) => ('user' in who ? who.user : `group ${who.group}`),
  });
}
