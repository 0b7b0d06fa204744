// Starts a server on a free loopback port, waits until it is ready, and stops it.
import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { listen } from '../support/servers.js';
import { CACHE } from './cache.js';

const POLL_MS = 250;
const START_TIMEOUT_MS = 180_000;
const STOP_TIMEOUT_MS = 10_000;

/** The servers' home folder, which also has their logs. */
export const SERVER_HOME = join(CACHE, 'home');

/** A server inherits no key, proxy or setting of the person who runs the test. */
export const SERVER_ENV = { PATH: process.env.PATH, HOME: SERVER_HOME };

const running = new Set();

/** Each server leads its own process group, so this also reaches the processes that it started. */
function signalGroup(child, signal) {
  try {
    process.kill(-child.pid, signal);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

process.on('exit', () => {
  for (const { child } of running) signalGroup(child, 'SIGKILL');
});

export async function freePort() {
  const { url, close } = await listen(() => {});
  await close();
  return new URL(url).port;
}

function answers(url) {
  return fetch(url, { signal: AbortSignal.timeout(START_TIMEOUT_MS) }).then(
    (response) => response.ok,
    () => false,
  );
}

/** `readyPath` must answer 200 once the server can be used. */
export async function startServer({ name, program, args, env, port, readyPath }) {
  mkdirSync(SERVER_HOME, { recursive: true });
  const logFile = join(SERVER_HOME, `${name}.log`);
  const log = openSync(logFile, 'w');

  const child = spawn(program, args, {
    cwd: SERVER_HOME,
    env: { ...SERVER_ENV, ...env },
    stdio: ['ignore', log, log],
    detached: true,
  });
  closeSync(log);
  if (!child.pid) throw await new Promise((resolve) => child.once('error', resolve));

  const ended = new Promise((resolve) => child.once('exit', resolve));
  const server = { url: `http://127.0.0.1:${port}`, child, stop };
  running.add(server);

  async function stop() {
    if (!running.has(server)) return;

    signalGroup(child, 'SIGTERM');
    await Promise.race([ended, delay(STOP_TIMEOUT_MS, undefined, { ref: false })]);
    signalGroup(child, 'SIGKILL');
    await ended;
    running.delete(server);
  }

  const deadline = Date.now() + START_TIMEOUT_MS;
  while (!(await answers(server.url + readyPath))) {
    const hasEnded = child.exitCode !== null || child.signalCode !== null;
    if (hasEnded || Date.now() > deadline) throw new Error(`${name} did not start. See ${logFile}`);
    await delay(POLL_MS);
  }
  return server;
}

export async function stopServers() {
  await Promise.all([...running].map((server) => server.stop()));
}
