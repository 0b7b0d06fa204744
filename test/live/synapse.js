// A Synapse on loopback that talks to no other server, and its users as a client sees them.
import { randomUUID } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execute } from './cache.js';
import { fromPyPi } from './install.js';
import { freePort, SERVER_ENV, SERVER_HOME, startServer } from './processes.js';
import { noteVersion } from './report.js';

const UNLIMITED = { per_second: 99, burst_count: 99 };

const settingsFor = (folder, port) => ({
  server_name: 'localhost',
  report_stats: false,
  listeners: [
    { port, type: 'http', bind_addresses: ['127.0.0.1'], resources: [{ names: ['client'] }] },
  ],
  federation_domain_whitelist: [],
  trusted_key_servers: [],

  database: { name: 'sqlite3', args: { database: join(folder, 'synapse.db') } },
  media_store_path: join(folder, 'media'),
  signing_key_path: join(folder, 'signing.key'),
  macaroon_secret_key: randomUUID(),

  enable_registration: true,
  enable_registration_without_verification: true,
  bcrypt_rounds: 4,
  rc_message: UNLIMITED,
  rc_registration: UNLIMITED,
  rc_room_creation: UNLIMITED,
  rc_invites: { per_user: UNLIMITED, per_issuer: UNLIMITED },
});

export async function startSynapse() {
  const { program, version } = await fromPyPi('matrix-synapse', { program: 'synapse_homeserver' });
  const port = await freePort();
  const folder = join(SERVER_HOME, 'synapse');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });

  // JSON is valid YAML.
  const config = join(folder, 'synapse.yaml');
  const settings = settingsFor(folder, Number(port));
  writeFileSync(config, JSON.stringify(settings));
  const generator = join(dirname(program), 'generate_signing_key');
  execute(generator, ['--output_file', settings.signing_key_path], SERVER_ENV);

  noteVersion('Synapse', version);
  const args = ['--config-path', config];
  return startServer({ name: 'synapse', program, args, port, readyPath: '/health' });
}

export async function register(server, username) {
  let token;

  async function call(method, path, given, type = 'application/json') {
    const response = await fetch(`${server.url}/_matrix/${path}`, {
      method,
      headers: { 'content-type': type, ...(token && { authorization: `Bearer ${token}` }) },
      body: Buffer.isBuffer(given) ? given : JSON.stringify(given),
    });
    if (!response.ok) throw new Error(`Synapse refused ${path}: ${await response.text()}`);
    return response.json();
  }

  const account = { username, password: randomUUID(), auth: { type: 'm.login.dummy' } };
  const { user_id: id, access_token } = await call('POST', 'client/v3/register', account);
  token = access_token;

  const inRoom = (room, method, path, json) =>
    call(method, `client/v3/rooms/${encodeURIComponent(room)}/${path}`, json);
  const put = async (room, path, json) =>
    (await inRoom(room, 'PUT', `${path}/${randomUUID()}`, json)).event_id;

  return {
    id,
    token,
    createRoom: async (settings) => (await call('POST', 'client/v3/createRoom', settings)).room_id,
    invite: (room, user) => inRoom(room, 'POST', 'invite', { user_id: user.id }),
    join: (room) => inRoom(room, 'POST', 'join', {}),
    post: (room, type, content) => put(room, `send/${type}`, content),
    say: (room, body, more) =>
      put(room, 'send/m.room.message', { msgtype: 'm.text', body, ...more }),
    redact: (room, event) => put(room, `redact/${encodeURIComponent(event)}`, {}),
    upload: async (bytes, type) => (await call('POST', 'media/v3/upload', bytes, type)).content_uri,

    /** Synapse repeats its answer to an equal request for a while, so each has its own timeout. */
    async invitations() {
      const { rooms } = await call('GET', `client/v3/sync?timeout=${Date.now() % 100_000}`);
      return Object.keys(rooms?.invite ?? {});
    },

    /** The contents of a user's messages in a room, oldest first. */
    async messagesOf(room, user) {
      const filter = JSON.stringify({ senders: [user.id], types: ['m.room.message'] });
      const query = new URLSearchParams({ dir: 'b', limit: 100, filter });
      const { chunk } = await inRoom(room, 'GET', `messages?${query}`);
      return chunk.map(({ content }) => content).reverse();
    },
  };
}
