// A throwaway home, and the real CLI pointed at it. Its built-in senses are off, and it inherits
// no credentials, so nothing leaves the machine.
import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'bin', 'cli.js');

/** What would reach outside. A test that switches one on and gives it no server meets the guard. */
export const OUTSIDE = ['sense:hackernews', 'sense:arxiv', 'search:duckduckgo'];
const DEAD_ENDS = Object.fromEntries(
  ['hackernews', 'arxiv', 'duckduckgo', 'brave'].map((name) => [
    name,
    { baseUrl: 'http://127.0.0.1' },
  ]),
);

export function createHome(config = {}, variables = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hh-'));
  const env = {
    PATH: process.env.PATH,
    LANG: 'en_GB.UTF-8',
    TZ: 'UTC',
    HH_HOME: folder,
    ...variables,
  };
  const path = (name) => join(folder, name);
  const read = (name) => readFileSync(path(name), 'utf8');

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

  function start(...args) {
    const child = spawn(process.execPath, [CLI, ...args], { env });
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr']) {
      child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
    }
    const ended = new Promise((resolve) =>
      child.on('close', (code) => resolve({ code, ...output })),
    );
    return { child, output, ended };
  }

  write('config.json', {
    disable: OUTSIDE,
    ...config,
    plugins: { ...DEAD_ENDS, ...config.plugins },
  });

  const hh = (...args) => start(...args).ended;
  const json = async (...args) => JSON.parse((await hh(...args, '--json')).stdout);
  return {
    folder,
    env,
    path,
    read,
    write,
    log,
    start,
    hh,
    json,
    doc: (name) => JSON.parse(read(`state/${name}.json`)),
  };
}

/** A home that goes, with any daemon started in it, when the test ends. */
export function homeFor(t, config, variables) {
  const home = createHome(config, variables);
  const daemons = [];

  t.after(async () => {
    for (const { child, ended } of daemons) {
      child.kill('SIGKILL');
      await ended;
    }
    rmSync(home.folder, { recursive: true, force: true });
  });

  function daemon() {
    daemons.push(home.start('run'));
    return daemons.at(-1);
  }
  return { ...home, daemon };
}

/** The engine settings for an OpenAI-compatible server of the test's own. */
export const engineAt = (server, more) => ({
  backend: 'openai',
  baseUrl: server.url,
  deep: 'big',
  fast: 'small',
  ...more,
});

export async function until(isSo) {
  for (let tries = 0; tries < 1000; tries++) {
    if (await isSo()) return;
    await delay(20);
  }
  throw new Error(`This never came to be: ${isSo}`);
}
