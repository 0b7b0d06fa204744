// The ntfy channel on a real ntfy, with a scripted model. Its topic is open only to one token.
import assert from 'node:assert/strict';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lifeOnApp } from '../support/apps/life.js';
import { until } from '../support/home.js';
import { execute } from './cache.js';
import { fromCondaForge } from './install.js';
import { freePort, SERVER_ENV, SERVER_HOME, startServer } from './processes.js';
import { check, noteVersion } from './report.js';

const TOPIC = 'tides';
const TEXT = '潮水快涨了 🌊\nHigh tide is at six.';

async function startNtfy() {
  const { program, version } = await fromCondaForge('ntfy');
  const port = await freePort();
  const folder = join(SERVER_HOME, 'ntfy');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });

  // JSON is valid YAML. A config of its own keeps ntfy from reading the one in /etc.
  const config = join(folder, 'server.yml');
  const access = { 'auth-file': join(folder, 'users.db'), 'auth-default-access': 'deny-all' };
  writeFileSync(config, JSON.stringify({ 'listen-http': `127.0.0.1:${port}`, ...access }));

  noteVersion('ntfy', version);
  const args = ['serve', '--config', config];
  const server = await startServer({ name: 'ntfy', program, args, port, readyPath: '/v1/health' });

  const env = { ...SERVER_ENV, NTFY_CONFIG_FILE: config, NTFY_PASSWORD: 'live-test-password' };
  execute(program, ['user', 'add', '--role', 'admin', 'olive'], env);
  const [token] = /tk_\w+/.exec(execute(program, ['token', 'add', 'olive'], env));
  return { ...server, token };
}

async function pushesOn({ url, token }) {
  const headers = { authorization: `Bearer ${token}` };
  const text = await (await fetch(`${url}/${TOPIC}/json?poll=1`, { headers })).text();
  return text.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
}

/** Runs `work` while a daemon lives that has one thing to tell its owner. */
async function withPush(server, NTFY_TOKEN, work) {
  const cleanUps = [];
  try {
    const app = { name: 'ntfy', env: { NTFY_TOKEN }, users: { owner: {}, guest: {} }, groups: [] };
    const listed = { baseUrl: server.url, topic: TOPIC };
    const messages = [{ to: 'owner', text: TEXT }];
    const { home } = await lifeOnApp({ after: (undo) => cleanUps.push(undo) }, app, {
      listed,
      messages,
    });
    home.daemon();
    await work(home);
  } finally {
    for (const undo of cleanUps.reverse()) await undo();
  }
}

export async function run() {
  const server = await startNtfy();

  await check('ntfy: without the token nothing is pushed, and the status says why', () =>
    withPush(server, '', async (home) => {
      await until(async () => /403.*NTFY_TOKEN is not set/s.test((await home.hh('status')).stdout));
      assert.deepEqual(await pushesOn(server), []);
    }),
  );

  await check('ntfy: a push arrives whole, with its Chinese text', () =>
    withPush(server, server.token, async (home) => {
      await until(async () => (await pushesOn(server)).length > 0);
      const [{ title, message }, ...others] = await pushesOn(server);
      assert.deepEqual([title, message, others], [(await home.json('status')).name, TEXT, []]);
    }),
  );
}
