// The checks that more than one server gets.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { promptName } from '../support/servers.js';
import { assertAnswers, assertDoctorPasses, bookedCalls, routeTo, withAgent } from './agent.js';
import { PAGES } from './pages.js';
import { tokensOf } from './relay.js';
import { check } from './report.js';
import { WINDOW } from './servers.js';

export const GREETING = 'Morning. What are you hoping to read about today?';

/** The longest message that `hh say` takes. */
const MESSAGE_CHARS = 8000;

function assertTokensBooked(home, calls) {
  const reported = calls.filter(({ status }) => status === 200).map(tokensOf);
  const booked = bookedCalls(home)
    .filter(({ input }) => input !== undefined)
    .map(({ input, output }) => ({ input, output }));

  assert.ok(reported.length > 0, 'The server answered no call.');
  assert.ok(reported.every(({ input, output }) => input > 0 && output > 0));

  // Two calls can overlap, so their order is left out.
  const sorted = (counts) => counts.map((count) => JSON.stringify(count)).sort();
  assert.deepEqual(sorted(booked), sorted(reported));
}

/** `route` is what the server needs beside its address and the model's name. */
export async function checkBasics(name, server, route) {
  const configFor = (relay) => ({ engine: routeTo(relay, route) });

  await check(`${name}: doctor --call passes, and its tokens are booked`, () =>
    withAgent(server, configFor, async (home, calls) => {
      await assertDoctorPasses(home);
      assertTokensBooked(home, calls);
    }),
  );

  await check(`${name}: a message is answered, and its tokens are booked`, () =>
    withAgent(server, configFor, async (home, calls) => {
      await assertAnswers(home, GREETING);
      assertTokensBooked(home, calls);
    }),
  );
}

/** Messages that together overflow the real window, and fit one of four times its size. */
function longMessages() {
  const notes = Object.values(PAGES).flat().join(' ');
  const filling = notes.repeat(Math.ceil(MESSAGE_CHARS / notes.length));
  return [1, 2, 3].map((part) => `My notes, part ${part}. ${filling}`.slice(0, MESSAGE_CHARS));
}

function assertWindowLearned(home) {
  const figures = existsSync(home.path('state/models.json')) ? home.doc('models').figures : [];
  const learned = figures.findLast(({ figure }) => figure === 'window')?.value;
  assert.equal(learned, WINDOW, `The window in models.json is ${learned}.`);
}

export function checkSmallWindow(name, server, route) {
  const configFor = (relay) => ({
    engine: routeTo(relay, { ...route, contextTokens: 4 * WINDOW }),
  });

  return check(`${name}: a window smaller than engine.contextTokens is learned`, () =>
    withAgent(server, configFor, async (home, calls) => {
      await assertAnswers(home, ...longMessages(), 'Which of those notes do you like best?');

      const last = calls.findLast(({ request }) => promptName({ json: request }) === 'reply');
      assert.ok(tokensOf(last).input < WINDOW, 'The answer was to a prompt that the server cut.');
      assertWindowLearned(home);
    }),
  );
}
