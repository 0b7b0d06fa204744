// `npm run test:live`, or `npm run test:live -- PART…`: runs `hh` against real programs, which it
// installs and starts. It tests the protocol, not the quality of the model.
//
// HH_LIVE_CACHE is the folder for the programs and the model. HH_LIVE_MODEL names another model.
import { stopServers } from './processes.js';
import { fail, summarise } from './report.js';

/** Each is a file of this folder that exports `run`. The servers that it starts are stopped after it. */
const PARTS = [
  'ollama',
  'llama-server',
  'litellm',
  'fallback',
  'life',
  'claude',
  'whisper',
  'matrix',
  'ntfy',
];

const chosen = process.argv.slice(2);
const unknown = chosen.find((part) => !PARTS.includes(part));
if (unknown !== undefined) {
  console.error(`There is no part "${unknown}". The parts are ${PARTS.join(', ')}.`);
  process.exit(2);
}

// A signal alone would skip the "exit" listener that ends the servers.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

for (const part of chosen.length > 0 ? chosen : PARTS) {
  console.log(`\n${part}`);
  try {
    const { run } = await import(`./${part}.js`);
    await run();
  } catch (error) {
    fail(`${part} could not run`, error);
  } finally {
    await stopServers();
  }
}
process.exitCode = summarise();
