// A child process that runs `hh` commands one after another, so that Node starts and loads the
// product only once. Each command gets its own arguments, environment, output and exit code.
import { languageIn } from '../../dist/src/cli/language.js';

const CLI = new URL('../../bin/cli.js', import.meta.url);
const EVENTS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'uncaughtException', 'unhandledRejection'];

const { exit } = process;
let runs = 0;

function replaceEnvironment(env) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
}

function captureOutput() {
  const output = { stdout: '', stderr: '' };

  for (const stream of ['stdout', 'stderr']) {
    process[stream].write = (text, onWritten) => {
      output[stream] += text;
      if (typeof onWritten === 'function') setImmediate(onWritten);
      return true;
    };
  }
  return output;
}

function removeCommandListeners() {
  for (const event of EVENTS) process.removeAllListeners(event);
  process.stdout.removeAllListeners('error');
}

async function runCommand({ args, env, language }) {
  replaceEnvironment(env);

  const needs = languageIn(args.find((_, index) => args[index - 1] === '--home'));
  if (needs !== language) return process.send({ needs });

  process.argv.splice(2, Infinity, ...args);
  process.exitCode = undefined;

  const output = captureOutput();
  const code = await new Promise((resolve, reject) => {
    process.exit = (given) => resolve(given ?? process.exitCode ?? 0);

    // A new query string makes Node evaluate the entry file again. Its imports stay cached.
    import(`${CLI}?run=${runs++}`).catch(reject);
  });

  removeCommandListeners();
  process.send({ code, ...output });
}

process.on('message', runCommand);
process.on('disconnect', () => exit.call(process, 0));
