// A loopback server that imitates Telegram's Bot API, with its rules on offsets and lengths.
import { serve } from './servers.js';

export const KEY = 'AAE-secret_half';
export const TOKEN = `4242:${KEY}`;

export const refusal = (status, description, parameters) => ({
  status,
  body: { ok: false, error_code: status, description, parameters },
});

/** `interfere(method, json)` may return an answer to give instead of the proper one. */
export async function telegramFor(t, interfere = () => {}) {
  const sent = [];
  let updates = [];
  let lastId = 100;
  let wake = () => {};

  const methods = {
    async getUpdates({ offset }) {
      updates = updates.filter(({ update_id, isSeen }) => !(isSeen && update_id < offset));
      if (updates.length === 0) await new Promise((resolve) => (wake = resolve));
      return updates.map((update) => Object.assign(update, { isSeen: true }));
    },
    sendMessage: (json) => ({ message_id: sent.push(json) }),
    sendChatAction: () => true,
    answerCallbackQuery: () => true,
  };

  const server = await serve(t, async ({ url, json }) => {
    const [, token, method] = /^\/bot(.*)\/(\w+)$/.exec(url);
    if (token !== TOKEN) return refusal(401, `Unauthorized: ${encodeURIComponent(url)}`);
    if (!methods[method]) return refusal(404, 'Not Found');
    if (json.text?.length > 4096) return refusal(400, 'Bad Request: message is too long');

    return interfere(method, json) ?? { body: { ok: true, result: await methods[method](json) } };
  });

  function push(update, id = lastId + 1) {
    lastId = id;
    updates.push({ update_id: id, ...update });
    wake();
  }

  const message = (id, text, type = 'private') => ({
    message: { message_id: lastId, date: 1444613871, from: { id }, chat: { id, type }, text },
  });

  return {
    url: server.url,
    sent,
    push,
    message,
    say: (...given) => push(message(...given)),
    press: (id, data) => push({ callback_query: { id: `press-${lastId}`, from: { id }, data } }),
    calls: (method) =>
      server.requests.filter(({ url }) => url.endsWith(`/${method}`)).map(({ json }) => json),
  };
}
