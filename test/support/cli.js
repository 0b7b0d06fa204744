// Two ways to run `hh`: in a new process, or in a reused one, which is about ten times cheaper.
import { fork, spawn } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = join(ROOT, 'bin', 'cli.js');

/** By language, because a module's constants keep the language in which they were loaded. */
const workers = new Map();
let queue = Promise.resolve();

/** Starts `hh` in a new process. `output` grows while it runs. */
export function startCli(args, env) {
  const child = spawn(process.execPath, [CLI, ...args], { env });
  const output = { stdout: '', stderr: '' };

  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }

  const ended = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  return { child, output, ended };
}

function startWorker(language) {
  const file = new URL('cli-worker.js', import.meta.url);
  const child = fork(file, { env: {}, execArgv: [], stdio: ['ignore', 'ignore', 2, 'ipc'] });

  child.channel.unref();
  return child.on('exit', () => workers.delete(language));
}

function sendToWorker(args, env, language = 'en') {
  if (!workers.has(language)) workers.set(language, startWorker(language));
  const child = workers.get(language);

  return new Promise((resolve, reject) => {
    function onExit(code, signal) {
      reject(new Error(`"hh ${args.join(' ')}" ended the CLI worker: ${code ?? signal}`));
    }

    // Only a busy worker keeps the test process alive.
    child.ref();
    child.once('exit', onExit).once('message', (result) => {
      child.off('exit', onExit).unref();
      resolve(result.needs ? sendToWorker(args, env, result.needs) : result);
    });
    child.send({ args, env, language });
  });
}

/**
 * Runs `hh` to its end in the reused process. Commands are queued, so they never overlap. Node reads
 * its NODE_* variables only at start-up, so a command that has one gets a new process. Set
 * FRESH_CLI=1 to give every command a new process.
 */
export function runCli(args, env) {
  const hasNodeVariable = Object.keys(env).some((name) => name.startsWith('NODE_'));
  if (hasNodeVariable || process.env.FRESH_CLI) return startCli(args, env).ended;

  const result = queue.then(() => sendToWorker(args, env));
  queue = result.catch(() => {});
  return result;
}
