// Loopback servers that imitate Discord's REST API and gateway, with its rules on headers, lengths and nonces.
// conformance.js describes what a stand-in offers.
import assert from 'node:assert/strict';
import { serve } from '../servers.js';
import { gatewayFor } from './discord-gateway.js';

export const TOKEN = 'stand-in.token.secret_of_the_bot';
const SIGNATURE = 'signature-of-a-file';

export const ME = { id: '4242', username: 'Wren Bot', global_name: null, bot: true };
const USERS = {
  owner: { id: '900000000000000011', name: 'Olive' },
  guest: { id: '900000000000000022', name: 'Gus' },
  stranger: { id: '900000000000000033', name: 'Stan' },
  bot: { id: '900000000000000044', name: 'Botty', isBot: true },
};
const GROUPS = ['800000000000000001', '800000000000000002'];
const GUILD = {
  id: '700',
  name: 'Allotments',
  channels: [{ id: GROUPS[0], name: 'garden' }],
  threads: [{ id: GROUPS[1], name: 'plums' }],
  roles: [{ id: '701', name: 'diggers' }],
};

/** As the client reads a text: an address takes all up to a space or "<", and a backslash escapes a mark. */
const LITERAL = /(https?:\/\/[^\s<]+[^<.,:;"')\]\s])|\\([^\da-z\s])/gi;
const ACTIVE = /[*_~`|[]|<[@#:/\w]|@everyone|@here|:\w+:|^ *(?:[#>-]|\d+\.)/m;

export const refusal = (status, message, more) => ({ status, body: { message, code: 0, ...more } });

export const userOf = ({ id, name, isBot }) => ({
  id,
  username: name.toLowerCase(),
  global_name: name,
  bot: isBot,
});

/** A private chat's id is not its user's. */
const chatWith = (user) => `5${user}`;
const readerOf = (chat) => (GROUPS.includes(chat) ? chat : /^5(\d+)$/.exec(chat)?.[1]);

/** `interfere(request)` may return an answer to give instead of the proper one. `gateway` has its options. */
export async function discordFor(t, { interfere = () => {}, ...options } = {}) {
  const gateway = await gatewayFor(t, { token: TOKEN, me: ME, guild: GUILD, ...options.gateway });
  const sent = [];
  const files = [];
  const refusals = [];
  const history = [];
  let lastId = 1_300_000_000_000_000_000n;

  function publish(message) {
    history.push(message);
    gateway.dispatch('MESSAGE_CREATE', message);
    return message;
  }

  const blankIn = (channel_id, author, at = Date.now()) => ({
    ...{ id: `${++lastId}`, channel_id, author, type: 0, flags: 0, content: '' },
    ...{ timestamp: new Date(at).toISOString(), edited_timestamp: null },
    ...{ mentions: [], attachments: [], embeds: [] },
    guild_id: GROUPS.includes(channel_id) ? GUILD.id : undefined,
  });

  function create(chat, json) {
    const { content, nonce = '', enforce_nonce } = json;
    if (refusals.length > 0) return refusals.shift();
    if (!content || content.length > 2000 || nonce.length > 25)
      return refusal(400, 'Invalid Form Body');

    const message = { ...blankIn(chat, ME), content };
    if (enforce_nonce && sent.some((one) => one.nonce === nonce)) return { body: message };

    const text = content.replace(LITERAL, (_, url, mark) => url ?? mark);
    sent.push({ ...json, to: readerOf(chat), text });
    return { body: publish(message) };
  }

  /** Newest first, and without `guild_id`. */
  function list(chat, limit) {
    const latest = history.filter(({ channel_id }) => channel_id === chat).slice(-limit);
    return { body: latest.reverse().map(({ guild_id: _, ...message }) => message) };
  }

  function answer({ url, method, headers, json }) {
    if (url.startsWith('/attachments/')) return { body: files[parseInt(url.slice(13), 10)] };
    if (!/^DiscordBot \(.+, .+\)/.test(headers['user-agent'])) return { status: 403 };
    if (headers.authorization !== `Bot ${TOKEN}`)
      return refusal(401, `Unauthorized: ${headers.authorization}`);

    const [, chat] = /\/channels\/(\d+)/.exec(url) ?? [];
    const [route, query] = `${method} ${url.replace(`/${chat}/`, '/ID/')}`.split('?');
    if (chat && !readerOf(chat)) return refusal(404, 'Unknown Channel');

    const session_start_limit = { total: 1000, remaining: 1000 - gateway.received(2).length };
    const routes = {
      'GET /gateway/bot': () => ({ body: { url: gateway.url, session_start_limit } }),
      'POST /users/@me/channels': () => ({ body: { id: chatWith(json.recipient_id) } }),
      'POST /channels/ID/typing': () => ({ status: 204 }),
      'POST /channels/ID/messages': () => create(chat, json),
      'GET /channels/ID/messages': () => list(chat, new URLSearchParams(query).get('limit') ?? 50),
    };
    return routes[route.replace('/api/v10', '')]?.() ?? refusal(404, 'Not Found');
  }

  const server = await serve(t, (request) => interfere(request, answer) ?? answer(request));

  function fieldsFor({ kind, bytes, name = 'voice-message.ogg', type, size = bytes?.length }) {
    const url = `${server.url}/attachments/${files.push(bytes) - 1}/${name}?hm=${SIGNATURE}`;
    const attachments = [{ url, filename: name, size, content_type: type }];
    return { attachments, flags: kind === 'voice' ? 1 << 13 : 0 };
  }

  /** `fields` are Discord's own, and replace those that the rest gives. */
  function deliver({ from, group, text = '', at, isMention, link, quote, fields, ...rest }) {
    const blank = blankIn(group ?? chatWith(from.id), userOf(from), at);
    const written = {
      content: [isMention && `<@${ME.id}>`, text, link && `[here](${link})`]
        .filter(Boolean)
        .join(' '),
      mentions: isMention ? [ME] : [],
      ...(rest.attachment && fieldsFor(rest.attachment)),
    };
    const author = quote?.from ? userOf(quote.from) : ME;

    return publish({
      ...blank,
      ...(rest.forwardedFrom ? { message_snapshots: [{ message: written }] } : written),
      ...(quote && { type: 19, referenced_message: { ...blank, author, content: quote.text } }),
      ...fields,
    });
  }

  const requestsTo = (pattern) => server.requests.filter(({ url }) => pattern.test(url));
  const nodeOptions = globalThis.WebSocket ? {} : { NODE_OPTIONS: '--experimental-websocket' };

  return {
    name: 'discord',
    env: { DISCORD_BOT_TOKEN: TOKEN, ...nodeOptions },
    options: { baseUrl: `${server.url}/api/v10` },
    secrets: [TOKEN, SIGNATURE],
    maxLength: 2000,
    users: USERS,
    groups: GROUPS,
    can: ['edit', 'delete', 'forward', 'link', 'backlog', 'bot', 'typing', 'limit'],

    sent,
    deliver,
    repeat: (message) => gateway.dispatch('MESSAGE_CREATE', message),
    edit(message, content) {
      const edited_timestamp = new Date().toISOString();
      gateway.dispatch('MESSAGE_UPDATE', { ...message, content, edited_timestamp });
    },
    remove: ({ id, channel_id, guild_id }) =>
      gateway.dispatch('MESSAGE_DELETE', { id, channel_id, guild_id }),
    connections: gateway.connections,
    hasTyped: () => requestsTo(/typing$/).length > 0,
    limitNextSend: (retry_after) =>
      refusals.push(refusal(429, 'You are being rate limited.', { retry_after })),
    dropConnection() {
      server.dropConnections();
      gateway.peer().drop();
    },

    assertInert({ content, allowed_mentions, flags }) {
      assert.deepEqual([allowed_mentions, flags], [{ parse: [] }, 1 << 2]);
      assert.doesNotMatch(content.replace(LITERAL, 'a '), ACTIVE);
    },

    gateway,
    requestsTo,
  };
}
