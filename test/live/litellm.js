// A LiteLLM proxy in front of llama-server. It is at a local address, but it charges, and lists no window.
import assert from 'node:assert/strict';
import { assertAnswers, assertDoctorPasses, bookedCalls, routeTo, withAgent } from './agent.js';
import { checkBasics, checkSmallWindow, GREETING } from './checks.js';
import { check } from './report.js';
import { startLiteLlm, startLlamaServer } from './servers.js';

const ROUTE = { keyVariable: 'LITELLM_PROXY_API_KEY' };

/** The ledger rounds each cost. */
const ROUNDING_USD = 1e-7;
/** The ceiling is the cost of this many of the doctor's calls. */
const CALLS_AFFORDED = 3;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const billOf = (calls) =>
  sum(calls.map(({ headers }) => Number(headers['x-litellm-response-cost'])));

function assertBillBooked(home, calls) {
  const billed = billOf(calls);
  const booked = sum(bookedCalls(home).map(({ usd }) => usd));

  assert.ok(billed > 0, 'LiteLLM reported no cost.');
  assert.ok(
    Math.abs(booked - billed) < ROUNDING_USD,
    `It billed $${billed}; $${booked} is booked.`,
  );
}

async function assertCeilingHolds(home, calls) {
  await assertDoctorPasses(home);

  const ceiling = CALLS_AFFORDED * billOf(calls);
  const config = JSON.parse(home.read('config.json'));
  home.write('config.json', { ...config, engine: { ...config.engine, maxUsdPerDay: ceiling } });

  // A reply alone would cost more than the ceiling, and so would these calls of the doctor together.
  await home.hh('say', GREETING);
  await home.hh('run', '--steps', '1');
  for (let asked = 0; asked < CALLS_AFFORDED; asked++) await home.hh('doctor', '--call');

  assert.ok(billOf(calls) <= ceiling, `It billed $${billOf(calls)}; the ceiling is $${ceiling}.`);
  assert.match((await home.hh('doctor', '--call')).stdout, /maxUsdPerDay/);
}

export async function run() {
  const server = await startLiteLlm(await startLlamaServer());
  const configFor = (relay) => ({ engine: routeTo(relay, ROUTE) });

  await checkBasics('LiteLLM', server, ROUTE);
  await checkSmallWindow('LiteLLM', server, ROUTE);

  await check('LiteLLM: the cost in its header is booked, with no price in the config', () =>
    withAgent(server, configFor, async (home, calls) => {
      await assertAnswers(home, GREETING);
      assertBillBooked(home, calls);
    }),
  );

  await check('LiteLLM: a small ceiling stops the calls', () =>
    withAgent(server, configFor, assertCeilingHolds),
  );
}
