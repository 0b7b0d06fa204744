// A new life for one check, and the ways in which the checks drive it through the CLI.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { createHome } from '../support/home.js';
import { describeCall, relayTo } from './relay.js';
import { LITELLM_KEY, LLAMA_KEY, WINDOW } from './servers.js';
import { MODEL } from './weights.js';

const KEYS = { LLAMA_API_KEY: LLAMA_KEY, LITELLM_PROXY_API_KEY: LITELLM_KEY };

/** A test home has settings for Brave and no key, which `hh doctor` would report as a fault. */
const NO_WEB = { web: { enabled: false }, plugins: { brave: undefined } };

/** A tiny model often gives an answer that `hh` rightly refuses, so it gets a few chances. */
const MAX_TRIES = 4;
const MAX_CALLS_SHOWN = 4;

/** The settings that `engine` and `engine.fallback` share. */
export const routeTo = (server, more) => ({
  backend: 'openai',
  baseUrl: `${server.url}/v1`,
  fast: MODEL,
  deep: MODEL,
  contextTokens: WINDOW,
  ...more,
});

/**
 * Runs `work` with a new home, and a relay to `server`. `configFor` is given the relay. The home is kept
 * only after a failure.
 */
export async function withAgent(server, configFor, work) {
  const relay = await relayTo(server);
  const home = createHome({ ...NO_WEB, ...configFor(relay) }, KEYS);

  try {
    await work(home, relay.calls);
    rmSync(home.folder, { recursive: true });
  } catch (error) {
    const lastCalls = relay.calls.slice(-MAX_CALLS_SHOWN).map(describeCall);
    throw new Error([error.message, ...lastCalls, `Its home is ${home.folder}`].join('\n'));
  } finally {
    await relay.close();
  }
}

/** The ledger's lines for the calls that have ended. */
export const bookedCalls = (home) => home.log('ledger').filter(({ outcome }) => outcome);

export async function assertDoctorPasses(home) {
  const { code, stdout, stderr } = await home.hh('doctor', '--call');
  assert.equal(code, 0, `"hh doctor --call" ended with ${code}:\n${stdout}${stderr}`);
}

/** Says each text, and requires an answer that the model wrote: a notice in fixed words is not one. */
export async function assertAnswers(home, ...texts) {
  for (const text of texts) await home.hh('say', text);

  const isAnswered = () =>
    bookedCalls(home).some(({ prompt, outcome }) => prompt === 'reply' && outcome === 'ok') &&
    home.log('messages').some(({ replyTo, notice }) => replyTo?.length > 0 && !notice);

  let output = '';
  for (let tries = 0; tries < MAX_TRIES && !isAnswered(); tries++) {
    const { stdout, stderr } = await home.hh('run', '--steps', '1');
    output += stdout + stderr;
  }
  assert.ok(isAnswered(), `The message got no answer.\n${output}`);
}
