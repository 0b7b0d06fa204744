// A loopback server that imitates a Matrix homeserver, with its rules on syncs, gaps and transactions.
// conformance.js describes what a stand-in offers.
import assert from 'node:assert/strict';
import { serve } from '../servers.js';

export const TOKEN = 'syt_d3Jlbg_secret-of-the-bot';
export const ME = { id: '@wren:hs.example', name: 'Wren' };

const USERS = {
  owner: { id: '@olive:hs.example', name: 'Olive' },
  guest: { id: '@gus:hs.example', name: 'Gus' },
  stranger: { id: '@stan:far.example', name: 'Stan' },
  bot: { id: '@botty:hs.example', name: 'Botty', isBot: true },
};
const MESSAGE_TYPES = { picture: 'm.image', voice: 'm.audio', file: 'm.file', video: 'm.video' };
const MAX_EVENT_BYTES = 65_536;

export const refusal = (status, errcode, more) => ({
  status,
  body: { errcode, error: errcode, ...more },
});

/** `interfere(request)` may return an answer to give instead of the proper one. */
export async function matrixFor(t, interfere = () => {}) {
  /** Every event of every room. A sync's token is a position in it. */
  const stream = [];
  const sent = [];
  const files = [];
  const refusals = [];
  const transactions = new Map();
  const groups = [];
  const createdRooms = [];
  let rooms = 0;
  let connections = 0;
  let isStarting = false;
  let wake = () => {};

  const eventsIn = (room) => stream.filter(({ room_id }) => room_id === room);
  const memberEvent = (room, id) => eventsIn(room).findLast(({ state_key }) => state_key === id);
  const membershipOf = (room, id) => memberEvent(room, id)?.content.membership;

  function stateOf(room) {
    const changes = eventsIn(room).filter(({ state_key }) => state_key !== undefined);
    return [...new Map(changes.map((one) => [one.type + one.state_key, one])).values()];
  }

  function post(room, from, type, content, more) {
    const position = stream.length;
    const origin = { room_id: room, sender: from.id, origin_server_ts: Date.now() };
    stream.push({ event_id: `$e/${position}`, ...origin, type, content, ...more, position });
    wake();
    return stream.at(-1);
  }

  function setMember(room, user, membership, by = user) {
    const more = {
      state_key: user.id,
      unsigned: { prev_content: memberEvent(room, user.id)?.content },
    };
    post(room, by, 'm.room.member', { membership, displayname: user.name }, more);
  }

  const setState = (room, type, content) =>
    post(room, USERS.owner, type, content, { state_key: '' });
  const say = (room, from, body, more) =>
    post(room, from, 'm.room.message', { msgtype: 'm.text', body, ...more });

  function newRoom(...members) {
    const room = `!room/${rooms++}`;
    for (const member of members) setMember(room, member, 'join');
    return room;
  }

  function changesSince(since, limit) {
    const changes = { join: {}, invite: {} };

    for (const room of new Set(stream.slice(since).map(({ room_id }) => room_id))) {
      const ours = memberEvent(room, ME.id);
      const { membership } = ours?.content ?? {};
      const isNew = ours?.position >= since && ours.unsigned.prev_content?.membership !== 'join';
      if (membership === 'invite' && isNew)
        changes.invite[room] = { invite_state: { events: stateOf(room) } };
      if (membership !== 'join') continue;

      // A join replays the room's history.
      const all = eventsIn(room).filter(({ position }) => isNew || position >= since);
      const events = all.slice(-limit);
      const limited = all.length > limit;
      changes.join[room] = { timeline: { events, limited, prev_batch: `s${events[0].position}` } };
    }
    return changes;
  }

  const positionOf = (token = 's0') => Number(token.slice(1));

  async function sync({ query: { since, timeout, filter } }) {
    if (since && isStarting) connections++;
    if (since) isStarting = false;
    if (timeout && positionOf(since) === stream.length) await new Promise((done) => (wake = done));

    const changes = changesSince(positionOf(since), JSON.parse(filter).room.timeline.limit);
    const isEmpty = Object.keys({ ...changes.join, ...changes.invite }).length === 0;
    return { body: { next_batch: `s${stream.length}`, rooms: isEmpty ? undefined : changes } };
  }

  function page({ room, query: { dir, from, to, limit = 10 } }) {
    assert.equal(dir, 'b');
    const isWithin = ({ position }) => position < positionOf(from) && position >= positionOf(to);
    const chunk = eventsIn(room).filter(isWithin).slice(-limit).reverse();
    return { body: { chunk, end: chunk.length > 0 ? `s${chunk.at(-1).position}` : undefined } };
  }

  function send({ room, rest: [type, transaction], json, bytes }) {
    if (refusals.length > 0) return refusals.shift();
    if (bytes.length > MAX_EVENT_BYTES) return refusal(413, 'M_TOO_LARGE');

    if (!transactions.has(transaction)) {
      const other = stateOf(room).find(({ state_key }) => state_key && state_key !== ME.id);
      transactions.set(transaction, post(room, ME, type, json).event_id);
      sent.push({
        to: groups.includes(room) ? room : other.state_key,
        room,
        text: json.body,
        content: json,
      });
    }
    return { body: { event_id: transactions.get(transaction) } };
  }

  const routes = {
    'GET sync': sync,
    'GET messages': page,
    'PUT send': send,
    'GET state': ({ room }) => ({ body: stateOf(room) }),
    'PUT typing': () => ({ body: {} }),
    'POST join': ({ room }) => ({ body: { room_id: room, done: setMember(room, ME, 'join') } }),
    'POST leave': ({ room }) => ({ body: { done: setMember(room, ME, 'leave') } }),

    'GET account'() {
      isStarting = true;
      return { body: { user_id: ME.id } };
    },
    'GET event'({ room, rest: [id] }) {
      const body = eventsIn(room).find(({ event_id }) => event_id === id);
      return body ? { body } : refusal(404, 'M_NOT_FOUND');
    },
    'POST createRoom'({ json }) {
      const room = newRoom(ME);
      createdRooms.push(room);
      for (const id of json.invite) setMember(room, { id }, 'invite', ME);
      return { body: { room_id: room } };
    },
  };

  function answer(request) {
    const { pathname, searchParams } = new URL(request.url, 'http://localhost');
    if (request.headers.authorization !== `Bearer ${TOKEN}`) {
      return refusal(401, 'M_UNKNOWN_TOKEN', { error: `Unknown ${request.headers.authorization}` });
    }

    const [, file] =
      /^\/_matrix\/client\/v1\/media\/download\/hs\.example\/(\d+)$/.exec(pathname) ?? [];
    if (files[file]) return { body: files[file] };

    const words = pathname.replace('/_matrix/client/v3/', '').split('/').map(decodeURIComponent);
    const [room, verb, ...rest] = words[0] === 'rooms' ? words.slice(1) : [undefined, ...words];
    const route = routes[`${request.method} ${verb}`];
    if (!route) return refusal(404, 'M_UNRECOGNIZED');

    const needed = verb === 'join' || verb === 'leave' ? 'invite' : 'join';
    if (room && membershipOf(room, ME.id) !== needed) return refusal(403, 'M_FORBIDDEN');
    return route({ ...request, room, rest, query: Object.fromEntries(searchParams) });
  }

  const server = await serve(t, async (request) => (await interfere(request)) ?? answer(request));

  const everyone = Object.values(USERS);
  const privateRooms = Object.fromEntries(everyone.map((user) => [user.id, newRoom(user, ME)]));
  groups.push(newRoom(ME, ...everyone), newRoom(ME, ...everyone));
  say(privateRooms[USERS.owner.id], USERS.owner, 'This is from before the first sync.');

  function fieldsFor({ kind, bytes, name = kind, type }, caption) {
    return {
      msgtype: MESSAGE_TYPES[kind],
      ...(caption ? { body: caption, filename: name } : { body: name }),
      url: `mxc://hs.example/${files.push(bytes) - 1}`,
      info: { mimetype: type, size: bytes.length },
      ...(kind === 'voice' && { 'org.matrix.msc3245.voice': {} }),
    };
  }

  function deliver({ from, group, text, at = Date.now(), isMention, link, quote, attachment }) {
    const room = group ?? privateRooms[from.id];
    const quoted = quote && say(room, quote.from ?? ME, quote.text);

    const content = {
      msgtype: from.isBot ? 'm.notice' : 'm.text',
      body: isMention ? `${ME.name}: ${text}` : text,
      formatted_body: link && `<a href="${link}">${text}</a>`,
      'm.mentions': { user_ids: isMention ? [ME.id] : [] },
      'm.relates_to': quoted && { 'm.in_reply_to': { event_id: quoted.event_id } },
      ...(attachment && fieldsFor(attachment, text)),
    };
    return post(room, from, 'm.room.message', content, { origin_server_ts: at });
  }

  const edit = ({ room_id, sender, event_id }, body, from = { id: sender }) =>
    say(room_id, from, `* ${body}`, {
      'm.new_content': { msgtype: 'm.text', body },
      'm.relates_to': { rel_type: 'm.replace', event_id },
    });

  function remove(event) {
    event.content = {};
    post(event.room_id, { id: event.sender }, 'm.room.redaction', { redacts: event.event_id });
  }

  return {
    name: 'matrix',
    env: { MATRIX_TOKEN: TOKEN },
    options: { baseUrl: server.url },
    secrets: [TOKEN],
    maxLength: 4000,
    users: USERS,
    groups,
    can: ['edit', 'delete', 'link', 'backlog', 'bot', 'typing', 'limit'],

    ...{ sent, deliver, edit, remove },
    repeat: ({ room_id, sender, type, content, ...same }) =>
      post(room_id, { id: sender }, type, content, same),
    connections: () => connections,
    hasTyped: () => server.requests.some(({ url }) => url.includes('/typing/')),
    limitNextSend: (seconds) =>
      refusals.push(refusal(429, 'M_LIMIT_EXCEEDED', { retry_after_ms: 1000 * seconds })),
    dropConnection: server.dropConnections,

    assertInert({ content: { body, ...rest } }) {
      assert.deepEqual(rest, { msgtype: 'm.text', 'm.mentions': {} });
      assert.doesNotMatch(body, /\s@\w|^!/);
    },

    ...{ post, say, newRoom, setMember, setState, membershipOf, privateRooms, createdRooms },
    requests: server.requests,
  };
}
