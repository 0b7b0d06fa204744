// Imitates Discord's gateway, with its rules on tokens, intents, sequence numbers and sessions.
import { serveWebSocket } from './websocket.js';

const QUERY = '?v=10&encoding=json';
const [GUILDS, CONTENT] = [1 << 0, 1 << 15];

function intentFor(type, data) {
  if (!type.startsWith('MESSAGE_')) return GUILDS;
  return 1 << ((data?.guild_id ? 9 : 12) + (type.includes('REACTION') ? 1 : 0));
}

/** `interfere(frame, peer)` may return true, to take a frame from the client in place of the gateway. */
export async function gatewayFor(t, { token, me, guild, heartbeatMs = 41_250, interfere }) {
  const frames = [];
  const closes = [];
  let session;
  let connections = 0;

  const post = (peer, frame) => peer.send(JSON.stringify(frame));

  function append(t, d) {
    const frame = { op: 0, t, d, s: session.events.length + 1 };
    session.events.push(frame);
    post(session.peer, frame);
  }

  /** With no session, the event is lost. */
  function dispatch(type, data) {
    if (!(session?.intents & intentFor(type, data))) return;

    const isHidden = data?.guild_id && !(session.intents & CONTENT);
    append(type, isHidden ? { ...data, content: '', attachments: [] } : data);
  }

  function identify(peer, { intents, properties }) {
    if (!properties?.os) return peer.close(4002);

    session = { id: `session-${frames.length}`, intents, peer, events: [] };
    append('READY', { user: me, session_id: session.id, resume_gateway_url: `${url}/resume` });
    dispatch('GUILD_CREATE', guild);
    connections++;
  }

  function resume(peer, { session_id, seq }) {
    if (session?.id !== session_id || !peer.url.startsWith('/resume'))
      return post(peer, { op: 9, d: false });
    if (!(seq <= session.events.length)) return peer.close(4007);

    session.peer = peer;
    for (const frame of session.events.slice(seq)) post(peer, frame);
    append('RESUMED', null);
    connections++;
  }

  const url = await serveWebSocket(t, (peer) => {
    function onText(text) {
      const { op, d } = JSON.parse(text);
      frames.push({ op, d, at: performance.now() });
      if (interfere?.({ op, d }, peer)) return;

      if (op === 1) post(peer, { op: 11 });
      else if (d.token !== token) peer.close(4004);
      else if (op === 2) identify(peer, d);
      else if (op === 6) resume(peer, d);
      else peer.close(4001);
    }

    function onClose(code) {
      closes.push(code);
      if (code === 1000 || code === 1001) session = undefined;
    }

    if (peer.url.endsWith(QUERY)) post(peer, { op: 10, d: { heartbeat_interval: heartbeatMs } });
    else peer.close(4012);
    return { onText, onClose };
  });

  return {
    url,
    closes,
    dispatch,
    received: (op) => frames.filter((frame) => frame.op === op),
    connections: () => connections,
    peer: () => session.peer,
    lastSeq: () => session.events.length,
    endSession: () => (session = undefined),
  };
}
