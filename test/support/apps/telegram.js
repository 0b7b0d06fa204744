// A loopback server that imitates Telegram's Bot API, with its rules on offsets and lengths.
// conformance.js describes what a stand-in offers.
import assert from 'node:assert/strict';
import { serve } from '../servers.js';

export const KEY = 'AAE-secret_half';
export const TOKEN = `4242:${KEY}`;

const ME = { id: 4242, is_bot: true, first_name: 'Wren', username: 'wren_bot' };
const USERS = {
  owner: { id: 11, name: 'Olive' },
  guest: { id: 22, name: 'Gus' },
  stranger: { id: 33, name: 'Stan' },
  bot: { id: 44, name: 'Botty', isBot: true },
};

export const refusal = (status, description, parameters) => ({
  status,
  body: { ok: false, error_code: status, description, parameters },
});

const userOf = ({ id, name, isBot }) => ({ id, first_name: name, is_bot: Boolean(isBot) });

/** `interfere(method, json)` may return an answer to give instead of the proper one. */
export async function telegramFor(t, interfere = () => {}) {
  const sent = [];
  const files = [];
  const refusals = [];
  let updates = [];
  let lastId = 100;
  let wake = () => {};

  const methods = {
    async getUpdates({ offset }) {
      updates = updates.filter(({ update_id, isSeen }) => !(isSeen && update_id < offset));
      if (updates.length === 0) await new Promise((resolve) => (wake = resolve));
      return updates.map((update) => Object.assign(update, { isSeen: true }));
    },
    getMe: () => ME,
    getFile: ({ file_id }) => ({ file_path: `files/${file_id}` }),
    sendMessage: (json) => ({ message_id: sent.push({ ...json, to: json.chat_id }) }),
    sendChatAction: () => true,
    answerCallbackQuery: () => true,
  };

  const server = await serve(t, async ({ url, json }) => {
    const [, isFile, token, method] = /^(\/file)?\/bot([^/]*)\/(.+)$/.exec(url);
    if (token !== TOKEN) return refusal(401, `Unauthorized: ${encodeURIComponent(url)}`);
    if (isFile) return { body: files[method.split('/')[1]] };
    if (!methods[method]) return refusal(404, 'Not Found');
    if (json.text?.length > 4096) return refusal(400, 'Bad Request: message is too long');
    if (method === 'sendMessage' && refusals.length > 0) return refusals.shift();

    return interfere(method, json) ?? { body: { ok: true, result: await methods[method](json) } };
  });

  function push(update, id = lastId + 1) {
    lastId = id;
    updates.push({ update_id: id, ...update });
    wake();
  }

  function fieldsFor({ kind, bytes, name, type, size = bytes?.length }) {
    const file = { file_id: `${files.push(bytes) - 1}`, file_size: size, mime_type: type };
    return {
      picture: {
        photo: [
          { ...file, file_id: 'small', width: 90 },
          { ...file, width: 1280 },
        ],
      },
      voice: { voice: { ...file, duration: 3 } },
      file: { document: { ...file, file_name: name } },
      video: { video: file },
      sticker: { sticker: { ...file, emoji: '😂' } },
    }[kind];
  }

  function messageOf({
    from,
    group,
    text,
    at = Date.now(),
    quote,
    forwardedFrom,
    attachment,
    ...rest
  }) {
    const written = rest.isMention ? `@${ME.username} ${text}` : text;
    const entities = rest.link && [{ type: 'text_link', offset: 0, length: 1, url: rest.link }];

    return {
      message_id: lastId,
      date: Math.floor(at / 1000),
      from: userOf(from),
      chat: group
        ? { id: group, type: 'supergroup', title: 'Garden' }
        : { id: from.id, type: 'private' },
      ...(attachment
        ? { ...fieldsFor(attachment), caption: written }
        : { text: written, entities }),
      reply_to_message: quote && {
        message_id: 1,
        from: quote.from ? userOf(quote.from) : ME,
        text: quote.text,
      },
      forward_origin: forwardedFrom && { type: 'user', sender_user: userOf(forwardedFrom) },
    };
  }

  const calls = (method) =>
    server.requests.filter(({ url }) => url.endsWith(`/${method}`)).map(({ json }) => json);

  function deliver(given) {
    const message = messageOf(given);
    push({ message });
    return message;
  }

  return {
    name: 'telegram',
    env: { TELEGRAM_BOT_TOKEN: TOKEN },
    options: { baseUrl: server.url },
    secrets: [KEY],
    maxLength: 4096,
    users: USERS,
    groups: [-1001, -1002],
    can: ['edit', 'forward', 'link', 'backlog', 'bot', 'typing', 'limit'],

    sent,
    deliver,
    repeat: (message) => push({ message }),
    edit: (message, text) =>
      push({ edited_message: { ...message, text, edit_date: Math.floor(Date.now() / 1000) } }),
    connections: () => calls('getMe').length,
    hasTyped: () => calls('sendChatAction').length > 0,
    limitNextSend: (seconds) =>
      refusals.push(refusal(429, 'Too Many Requests', { retry_after: seconds })),
    dropConnection: server.dropConnections,

    assertInert({ text, parse_mode, link_preview_options }) {
      assert.deepEqual([parse_mode, link_preview_options], [undefined, { is_disabled: true }]);
      assert.doesNotMatch(text, /\s@\w/);
    },

    url: server.url,
    push,
    calls,
    say: (id, text) => deliver({ from: { id }, text }),
    press: (id, data) => push({ callback_query: { id: `press-${lastId}`, from: { id }, data } }),
  };
}
