// A loopback server that imitates a OneBot 11 server as NapCat does it: failures come as HTTP 200, and
// events are signed, chunked and never sent twice. conformance.js describes what a stand-in offers.
import assert from 'node:assert/strict';
import { createHmac } from 'node:crypto';
import { request } from 'node:http';
import { listen, serve } from '../servers.js';

export const TOKEN = 'onebot-token-for-calls';
export const SECRET = 'onebot-secret-for-events';
/** QQ's file addresses hold a key. */
const FILE_KEY = 'rkey-of-the-file-server';

export const ME = { id: 4242, name: 'Wren Bot' };
const USERS = {
  owner: { id: 11, name: 'Olive' },
  guest: { id: 22, name: 'Gus' },
  stranger: { id: 33, name: 'Stan' },
  bot: { id: 44, name: 'Botty' },
};
const GROUPS = [1001, 1002];

export const segment = (type, data) => ({ type, data });
export const success = (data) => ({ body: { status: 'ok', retcode: 0, data } });
export const failure = (retcode, message) => ({
  body: { status: 'failed', retcode, data: null, message },
});
export const signatureOf = (body, secret = SECRET) =>
  `sha1=${createHmac('sha1', secret).update(body).digest('hex')}`;

const senderOf = ({ id, name }) => ({ user_id: id, nickname: name, card: '' });
const inText = (text) =>
  `${text}`.replaceAll('&', '&amp;').replaceAll('[', '&#91;').replaceAll(']', '&#93;');

function asCode({ type, data }) {
  if (type === 'text') return inText(data.text);

  const pairs = Object.entries(data).map(
    ([key, value]) => `,${key}=${inText(value).replaceAll(',', '&#44;')}`,
  );
  return `[CQ:${type}${pairs.join('')}]`;
}

async function freePort() {
  const { url, close } = await listen(() => {});
  await close();
  return Number(new URL(url).port);
}

/** `interfere(action, json)` may return an answer to give instead. `format` is "array" or "string". */
export async function onebotFor(t, { interfere = () => {}, format = 'array' } = {}) {
  const port = await freePort();
  const sent = [];
  const files = [];
  const messages = new Map();
  const forwards = [];

  const formatted = (segments) => (format === 'array' ? segments : segments.map(asCode).join(''));
  const found = (data) => (data ? success(data) : failure(200, '消息不存在'));

  function send(to, message, body) {
    if (!to || !Array.isArray(message)) return failure(400, 'bad parameters');

    const text = message.map(({ data }) => data.text).join('');
    return success({ message_id: sent.push({ to, text, message, body }) });
  }

  const actions = {
    get_login_info: () => success({ user_id: ME.id, nickname: ME.name }),
    get_msg: ({ message_id }) => found(messages.get(message_id)),
    get_forward_msg: ({ id }) => found(forwards[id] && { messages: forwards[id] }),
    get_file: () => success({ file: '/napcat/file', url: '/napcat/file' }),
    get_record: ({ file, out_format }) =>
      found(
        out_format === 'mp3' && { file: '/napcat/a.mp3', base64: files[file].toString('base64') },
      ),
    // NapCat falls back to the group if it cannot find the user.
    send_private_msg: ({ user_id, group_id, message }, body) =>
      send(group_id ?? user_id, message, body),
    send_group_msg: ({ group_id, message }, body) => send(group_id, message, body),
  };

  const server = await serve(t, async ({ url, headers, json, text }) => {
    const action = url.slice(1);
    if (headers.authorization !== `Bearer ${TOKEN}`)
      return { status: 403, body: { message: 'token verify failed!' } };

    const given = await interfere(action, json);
    return given ?? actions[action]?.(json, text) ?? failure(200, `不支持的Api ${action}`);
  });

  const fileServer = await serve(t, ({ url }) => {
    const body = files[Number.parseInt(url.slice(1), 10)];
    return body ? { body } : { status: 404 };
  });

  /** Resolves to the status and the body of the daemon's answer. */
  function post(event, headers) {
    const body = typeof event === 'string' ? event : JSON.stringify(event);
    const options = {
      host: '127.0.0.1',
      port,
      method: 'POST',
      headers: headers ?? { 'x-signature': signatureOf(body) },
    };

    return new Promise((resolve, reject) => {
      const outgoing = request(options, async (response) =>
        resolve({ status: response.statusCode, body: (await response.toArray()).join('') }),
      );
      outgoing.on('error', reject).write(body);
      outgoing.end();
    });
  }

  async function push(event) {
    assert.deepEqual(await post(event), { status: 204, body: '' });
    return event;
  }

  function segmentFor({ kind, bytes, name, size = bytes.length }) {
    const id = `${files.push(bytes) - 1}`;
    const data = { file_size: `${size}`, url: `${fileServer.url}/${id}?a=1,2&rkey=${FILE_KEY}` };
    return {
      picture: segment('image', { ...data, file: name }),
      voice: segment('record', { file: id, url: '/napcat/a.amr' }),
      file: segment('file', { ...data, file: name, file_id: id }),
      video: segment('video', { ...data, file: name }),
    }[kind];
  }

  /** `segments` come after those that the other fields make. `more` is added to the event. */
  function eventOf({ from, group, text, at = Date.now(), segments = [], more, ...rest }) {
    const { quote, isMention, forwardedFrom, attachment } = rest;
    const forwarded = forwardedFrom && forwards.push([eventOf({ from: forwardedFrom, text })]);
    const quoted = quote && eventOf({ from: ME, group, ...quote });

    const message = [
      quoted && segment('reply', { id: `${quoted.message_id}` }),
      isMention && segment('at', { qq: `${ME.id}` }),
      forwarded && segment('forward', { id: `${forwarded - 1}` }),
      !forwarded && text && segment('text', { text: isMention ? ` ${text}` : text }),
      attachment && segmentFor(attachment),
      ...segments,
    ];
    const event = {
      post_type: 'message',
      message_type: group ? 'group' : 'private',
      sub_type: group ? 'normal' : 'friend',
      // The ids are hashes, in no order.
      message_id: Math.imul(messages.size + 1, 2654435761),
      time: Math.floor(at / 1000),
      self_id: ME.id,
      user_id: from.id,
      group_id: group,
      sender: senderOf(from),
      message: formatted(message.filter(Boolean)),
      ...more,
    };
    messages.set(event.message_id, event);
    return event;
  }

  function remove({ message_type, self_id, user_id, group_id, message_id }) {
    const notice_type = message_type === 'group' ? 'group_recall' : 'friend_recall';
    return push({ post_type: 'notice', notice_type, self_id, user_id, group_id, message_id });
  }

  const calls = (action) =>
    server.requests.filter(({ url }) => url === `/${action}`).map(({ json }) => json);

  return {
    name: 'onebot',
    env: { ONEBOT_TOKEN: TOKEN, ONEBOT_SECRET: SECRET },
    options: { baseUrl: server.url, port, bots: [USERS.bot.id] },
    secrets: [TOKEN, SECRET, FILE_KEY],
    maxLength: 1500,
    users: USERS,
    groups: GROUPS,
    can: ['delete', 'forward', 'bot'],

    sent,
    deliver: (given) => push(eventOf(given)),
    repeat: push,
    remove,
    connections: () => calls('get_login_info').length,
    hasTyped: () => false,
    dropConnection: server.dropConnections,

    assertInert({ message, body }) {
      assert.deepEqual(
        message.map(({ type }) => type),
        ['text'],
      );
      assert.match(body, /^[ -~]*$/);
    },

    ...{ post, push, eventOf, segmentFor, calls, forwards, fileServer },
  };
}
