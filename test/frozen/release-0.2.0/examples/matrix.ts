// Conversation over Matrix, in rooms without encryption. It needs MATRIX_TOKEN and "baseUrl".
import type * as hh from 'human-harness';

type Texts = Record<string, string | undefined>;
type Content = Texts & {
  info?: { mimetype?: string; size?: number };
  'm.new_content'?: Content;
  'm.mentions'?: { user_ids?: string[] };
  'm.relates_to'?: Texts & { 'm.in_reply_to'?: Texts };
};
type Event = Record<'type' | 'event_id' | 'sender', string> &
  Texts & { origin_server_ts: number; content: Content; unsigned?: { prev_content?: Content } };
type Timeline = { events?: Event[]; limited?: boolean; prev_batch?: string };
type Rooms = Record<string, { timeline?: Timeline; invite_state?: Timeline }>;
type Sync = { next_batch: string; rooms?: { join?: Rooms; invite?: Rooms } };
type Page = { chunk: Event[]; end?: string };

const FILTER = JSON.stringify({ room: { timeline: { limit: 50 } }, presence: { types: [] } });
const LIMITS = { timeoutMs: 60_000, maxBytes: 50_000_000 };
const MAX = { eventsInGap: 2000, retries: 3 };
const HINTS: Texts = { 200: 'Check "baseUrl".', 401: 'Check MATRIX_TOKEN, and restart.' };
const UNSAFE = 'The room is encrypted, or has other members now. Write to the bot in a new room.';
/** Votes, and the steps of a call after its first. */
const UNSPOKEN = /\.poll\.(?:response|end)$|^m\.call\.(?!invite)/;
/** Old clients begin a reply with what it quotes. */
const QUOTED = /^> (?:\* )?<@.*\n(?:>.*\n)*\n?/;
const LINK = /(?<=href=")(?!https:\/\/matrix\.to\/)[^"]+(?=")/g;

const encode = encodeURIComponent;
const asText = (value: unknown) => (typeof value === 'string' ? value : '');
const told = (kind: hh.ChatAttachment['kind'], text = '') => ({ attachments: [{ kind, text }] });
const isSpoken = ({ type, state_key }: Event) => state_key === undefined && !UNSPOKEN.test(type);
/** A new display name comes as another "join". */
const changeIn = ({ content, unsigned }: Event) =>
  unsigned?.prev_content?.membership !== 'join' && content?.membership;

function kindOf(content: Content): hh.ChatAttachment['kind'] {
  if (content.msgtype === 'm.image') return 'picture';
  return 'org.matrix.msc3245.voice' in content ? 'voice' : 'file';
}

export const name = 'matrix';
export const inject = ['store', 'net', 'chats', 'persona', 'trace'];

export function apply({ store, net, chats, persona, trace }: hh.Context) {
  type Options = { baseUrl: string; bridgeBots: string[] };
  const { baseUrl, bridgeBots, ...listed } = chats.options<Options>(name, {
    baseUrl: { type: 'string', pattern: '^https?://\\S+$' },
    bridgeBots: { type: 'array', items: { type: 'string' }, default: [] },
  });
  const root = `${baseUrl.replace(/\/+$/, '')}/_matrix/client`;
  const token = net.secret('MATRIX_TOKEN');
  const headers = { authorization: `Bearer ${token}` };
  const saved = store.doc(name, { directRooms: {} as Texts });
  let me = '';
  let failures = 0;

  async function call<T = Texts>(path: string, method = 'GET', json?: object): Promise<T> {
    const response = await net.request(`${root}/v3/${path}`, { method, headers, json, ...LIMITS });
    const reply = response.json() as T & { error?: string; retry_after_ms?: number };
    if (response.ok && reply) return reply;

    const hint = HINTS[response.status] ?? (me ? '' : HINTS[200]);
    const words = [`Matrix answered ${response.status}.`, reply?.error, hint].filter(Boolean);
    const waitMs = 1000 * Number(response.headers['retry-after']) || reply?.retry_after_ms;
    throw chats.refusal(response.status, words.join(' '), waitMs);
  }

  const read = <T>(room: string, path: string) => call<T>(`rooms/${encode(room)}/${path}`);
  const whoAmI = async () => asText((await call('account/whoami')).user_id);

  const isOurs = (change: string) => (event?: Event) =>
    event?.type === 'm.room.member' && event.state_key === me && changeIn(event) === change;

  /** A failure that may pass has the sync repeated a few times. Then its step is left out. */
  function skip(error: Error & { code?: string }): undefined {
    if (error.code && error.code !== 'rejected' && failures++ < MAX.retries) throw error;
    trace.write('unheard', { via: name, why: net.scrub(error.message) });
  }

  /** `person` is set if nobody else can read the room. People who are only invited count too. */
  async function roomOf(id: string) {
    const state = await read<Event[]>(id, 'state');
    const get = (type: string, key = '') =>
      state.find((one) => one.type === `m.room.${type}` && one.state_key === key)?.content;
    const [person, ...others] = state
      .filter(({ type }) => type === 'm.room.member')
      .flatMap(({ state_key: user = '', content }) =>
        /join|invite/.test(`${content.membership}`) ? user : [],
      )
      .filter((user) => user !== me && !bridgeBots.includes(user));
    const rules = [get('join_rules')?.join_rule, get('history_visibility')?.history_visibility];
    const isShared = others.length > 0 || /public|restricted|world_readable/.test(`${rules}`);

    const nameOf = (user: string) => asText(get('member', user)?.displayname) || user;
    return { id, get, nameOf, person: isShared ? undefined : person };
  }
  type Room = Awaited<ReturnType<typeof roomOf>>;

  async function download(mxc: unknown, maxBytes: number) {
    const [, media] = /^mxc:\/\/([\w[][\w.:[\]-]*\/[\w-]+)$/.exec(asText(mxc)) ?? [];
    if (!media) throw new Error('The file is encrypted, or has no mxc address.');

    const limits = { ...LIMITS, maxBytes };
    let response = await net.request(`${root}/v1/media/download/${media}`, { headers, ...limits });
    // A homeserver may redirect to its file store, which does not get the token.
    const { location = '' } = response.headers;
    if (/^https?:/.test(location)) response = await net.request(location, limits);
    if (!response.ok) throw new Error(`Matrix answered ${response.status} for the file.`);
    return response.body;
  }

  function partsOf(type: string, content: Content): Partial<hh.ChatMessage> {
    const { msgtype, filename, info, url } = content;
    const body = asText(content.body ?? content['org.matrix.msc1767.text']).replace(QUOTED, '');

    if (type === 'm.reaction') return told('reaction', asText(content['m.relates_to']?.key));
    if (type === 'm.sticker') return told('sticker', body);
    if (type.endsWith('.poll.start')) return told('poll', body);
    if (msgtype === 'm.location') return told('location', `${body} ${asText(content.geo_uri)}`);
    if (msgtype === 'm.emote') return { text: `* ${body}` };
    if (!/^m\.(?:image|audio|video|file)$/.test(asText(msgtype)))
      return body ? { text: body } : told('other');

    // The body is a caption only if the file has another name.
    const text = filename && filename !== body ? body : '';
    if (msgtype === 'm.video') return { text, ...told('video') };

    const kind = kindOf(content);
    const file = { name: asText(filename) || body, type: asText(info?.mimetype), size: info?.size };
    return { text, attachments: [{ kind, ...file, download: (max) => download(url, max) }] };
  }

  async function quoteOf(room: Room, { msgtype, 'm.relates_to': relation }: Content) {
    const id = relation?.['m.in_reply_to']?.event_id;
    // In a thread every message poses as a reply to the last. Only the first one's is real.
    if (!id || (relation.is_falling_back && id !== relation.event_id)) return undefined;

    const { type, content, sender } = await read<Event>(room.id, `event/${encode(id)}`);
    const { text, attachments: [one] = [] } = partsOf(type, content);
    const isOwn = sender === me && msgtype !== 'm.notice';
    return { text: text || one?.text || `(${one?.kind})`, name: room.nameOf(sender), isOwn };
  }

  async function eventOf(
    room: Room,
    event: Event,
    isListed: boolean,
  ): Promise<hh.ChatEvent | void> {
    const { type, sender, event_id, origin_server_ts: at } = event;
    const { rel_type, event_id: target } = event.content['m.relates_to'] ?? {};
    const user = room.person === sender && !isListed ? sender : undefined;
    const group = { id: room.id, name: asText(room.get('name')?.name) };
    // A private chat names its user, since the room's members can change before the answer.
    const thread = rel_type === 'm.thread' ? target : undefined;
    const place = { chat: JSON.stringify({ room: room.id, user, thread }), scope: room.id };

    if (type === 'm.room.redaction') {
      const id = asText(event.redacts ?? event.content.redacts);
      return { type: 'delete', id, ...place, group: isListed ? group : undefined };
    }

    const edited = rel_type === 'm.replace' && event.content['m.new_content'];
    const content = edited || event.content;
    const isNotice = content.msgtype === 'm.notice';
    if ((isNotice && user) || Object.keys(content).length === 0) return;

    const { text = '', attachments } = partsOf(type, content);
    const html = asText(content.formatted_body).replace(/^<mx-reply>.*<\/mx-reply>/s, '');
    const isMention =
      !isNotice && `${content['m.mentions']?.user_ids} ${text} ${html}`.includes(me);
    const isBot = isNotice || bridgeBots.includes(sender);
    const pill = `${room.nameOf(me)}: `;

    return {
      ...(edited ? { type: 'edit', id: asText(target) } : { type: 'message', id: event_id }),
      ...place,
      at,
      attachments,
      isMention,
      isEncrypted: type === 'm.room.encrypted',
      group: user ? undefined : group,
      sender: { id: sender, name: room.nameOf(sender), isBot },
      text: isMention && text.startsWith(pill) ? `${me} ${text.slice(pill.length)}` : text,
      links: html.match(LINK)?.map((link) => link.replaceAll('&amp;', '&')),
      quote: await quoteOf(room, content).catch(skip),
    };
  }

  /** Fills a gap. After a join, all that came before our invitation is history. */
  async function newIn(room: string, { events = [], limited, prev_batch }: Timeline, to: string) {
    for (let from = prev_batch; from && events.length < MAX.eventsInGap; ) {
      const hasJoined = events.some(isOurs('join'));
      if (hasJoined ? events.some(isOurs('invite')) : !limited) break;

      const query = new URLSearchParams({ from, ...(!hasJoined && { to }) });
      const page = await read<Page>(room, `messages?dir=b&limit=100&${query}`).catch(skip);
      events = [...(page?.chunk.toReversed() ?? []), ...events];
      from = page?.end === from ? undefined : page?.end;
    }

    const start = events.findLastIndex(isOurs(events.some(isOurs('invite')) ? 'invite' : 'join'));
    return events.slice(start + 1).filter((one) => one.sender !== me && isSpoken(one));
  }

  async function receive(session: hh.ChatSession) {
    me ||= await whoAmI();
    const [, since] = session.cursor()?.split(`${me} `) ?? [];
    const wait = since ? `&since=${encode(since)}&timeout=30000` : '';
    const { next_batch, rooms } = await call<Sync>(`sync?filter=${encode(FILTER)}${wait}`);

    for (const [id, { timeline = {} }] of Object.entries(rooms?.join ?? {})) {
      // A first sync has only history.
      const events = since ? await newIn(id, timeline, since) : [];
      const room = events.length > 0 && (await roomOf(id).catch(skip));
      for (const event of events) {
        const heard =
          room && (await eventOf(room, event, session.knows({ group: id })).catch(skip));
        if (heard) await session.hear(heard);
      }
    }

    for (const [id, { invite_state }] of Object.entries(rooms?.invite ?? {})) {
      const user = `${invite_state?.events?.findLast(isOurs('invite'))?.sender}`;
      const verb = session.knows({ user }) || session.isPairing() ? 'join' : 'leave';
      await call(`rooms/${encode(id)}/${verb}`, 'POST', {}).catch(skip);
    }
    session.saveCursor(`${me} ${next_batch}`);
    failures = 0;
  }

  /** It makes one room for a person, so whoever declines it is not invited again. */
  async function directRoom(user: string) {
    const key = `${me} ${user}`;
    const wanted = { preset: 'private_chat', is_direct: true, invite: [user] };
    const id = saved.get().directRooms[key] ?? (await call('createRoom', 'POST', wanted)).room_id;
    saved.update((state) => (state.directRooms = { ...state.directRooms, [key]: id }));
    return roomOf(`${id}`);
  }

  /** Only the notice that it cannot read there goes into an encrypted room. */
  async function send({ id, chat, isGroup, text }: hh.ChatPart) {
    me ||= await whoAmI();
    const { room: given, user, thread } = JSON.parse(chat) as Texts;
    const isNotice = text === persona.locale.chat.encrypted;
    const isSafe = ({ person, get }: Room) =>
      (isGroup || (user && person === user)) && (isNotice || !get('encryption'));

    let room = given ? await roomOf(given) : undefined;
    if (user && isNotice) await directRoom(user).catch(skip);
    if (user && !(room && isSafe(room))) room = await directRoom(user);
    if (!room || !isSafe(room)) throw chats.refusal(403, UNSAFE);

    const relation = thread && { 'm.relates_to': { rel_type: 'm.thread', event_id: thread } };
    const content = { msgtype: 'm.text', body: text, 'm.mentions': {} };
    const path = `rooms/${encode(room.id)}/send/m.room.message/${id}`;
    await call(path, 'PUT', { ...content, ...(room.id === given && relation) });
  }

  async function typing(chat: string) {
    const path = `rooms/${encode(JSON.parse(chat).room)}/typing/${encode(me)}`;
    await call(path, 'PUT', { typing: true, timeout: 6000 });
  }

  chats.define({
    name,
    listed,
    receive,
    send,
    typing,
    maxLength: 4000,
    idempotentFor: 30 * 60_000,
    lacks: () => (token ? undefined : "MATRIX_TOKEN is not set. Export the bot's access token."),
    // A bridge may act on an "@name", or take "!word" as a command. A zero-width space stops both.
    escape: (text) => text.replace(/(?<=(?<![\w/])@)(?=\w)|^(?=!)/g, '\u200b'),
    chatOf: (who) => JSON.stringify('user' in who ? who : { room: who.group }),
  });
}
