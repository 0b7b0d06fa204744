// A temporary home folder, and the CLI pointed at it. The built-in senses are off and no credentials
// are inherited, so no request leaves the machine.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { runCli, startCli } from './cli.js';

export { CLI, ROOT } from './cli.js';

/** The senses and searches that are on by default and would use the internet. */
export const OUTSIDE = ['sense:hackernews', 'sense:arxiv', 'search:duckduckgo'];

/** If a test enables one of these but gives it no server, the address guard refuses the request. */
const BLOCKED_ENDPOINTS = Object.fromEntries(
  ['hackernews', 'arxiv', 'duckduckgo', 'brave'].map((name) => [
    name,
    { baseUrl: 'http://127.0.0.1' },
  ]),
);

/** The config for an agent that needs no server. */
export const OFFLINE = { engine: { backend: 'offline' }, web: { enabled: false } };

const POLL_MS = 20;
const MAX_POLLS = 1000;

/** A config in which nothing uses the internet, unless `config` says otherwise. */
export const isolated = (config = {}) => ({
  disable: OUTSIDE,
  ...config,
  plugins: { ...BLOCKED_ENDPOINTS, ...config.plugins },
});

/** `run` is how `hh` and `json` run a command. By default each command gets a new process. */
export function createHome(
  config = {},
  variables = {},
  run = (...given) => startCli(...given).ended,
  folder = mkdtempSync(join(tmpdir(), 'hh-')),
) {
  const env = {
    PATH: process.env.PATH,
    LANG: 'en_GB.UTF-8',
    TZ: 'UTC',
    HH_HOME: folder,
    ...variables,
  };
  const path = (name) => join(folder, name);
  const read = (name) => readFileSync(path(name), 'utf8');
  const doc = (name) => JSON.parse(read(`state/${name}.json`));

  function write(name, content) {
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), isRaw ? content : JSON.stringify(content));
  }

  function log(name, state = 'state') {
    const file = `${state}/${name}.jsonl`;
    const lines = existsSync(path(file)) ? read(file).split('\n') : [];
    return lines.filter((line) => line.endsWith('}')).map((line) => JSON.parse(line));
  }

  const start = (...args) => startCli(args, env);
  const exec = (...args) => start(...args).ended;
  const hh = (...args) => run(args, env);
  const json = async (...args) => JSON.parse((await hh(...args, '--json')).stdout);

  write('config.json', isolated(config));
  return { folder, env, path, read, write, log, doc, start, exec, hh, json };
}

/**
 * A home that is removed, with its daemons, when the test ends. `hh` and `json` use the reused CLI
 * process. `exec`, `start` and `daemon` always start a new one.
 */
export function homeFor(t, config, variables, folder) {
  const home = createHome(config, variables, runCli, folder);
  const daemons = [];

  t.after(async () => {
    for (const { child, ended } of daemons) {
      child.kill('SIGKILL');
      await ended;
    }
    rmSync(home.folder, { recursive: true, force: true });
  });

  function daemon(...flags) {
    daemons.push(home.start('run', ...flags));
    return daemons.at(-1);
  }
  return { ...home, daemon };
}

/** The engine settings for the test's own OpenAI-compatible server. */
export const engineAt = (server, more) => ({
  backend: 'openai',
  baseUrl: server.url,
  deep: 'big',
  fast: 'small',
  ...more,
});

const changedVariables = new WeakMap();

/** Sets an environment variable in this process until the test ends. `undefined` removes it. */
export function setVariable(t, name, value) {
  function set(to) {
    if (to === undefined) delete process.env[name];
    else process.env[name] = to;
  }

  // Clean-ups run oldest first, so only the first change in a test may register one.
  const changed = changedVariables.get(t) ?? new Set();
  const before = process.env[name];
  if (!changed.has(name)) t.after(() => set(before));

  changedVariables.set(t, changed.add(name));
  set(value);
}

export async function until(condition) {
  for (let polls = 0; polls < MAX_POLLS; polls++) {
    if (await condition()) return;
    await delay(POLL_MS);
  }
  throw new Error(`Timed out waiting for: ${condition}`);
}

export async function assertUsageError(home, args, message) {
  const { code, stderr } = await home.hh(...args);
  assert.equal(code, 2, args.join(' '));
  assert.match(stderr, message);
  assert.doesNotMatch(stderr, /\n(hh:)? +at /);
}
