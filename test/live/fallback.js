// Ollama is stopped, and llama-server, with a key of its own, answers as `engine.fallback`.
import assert from 'node:assert/strict';
import { assertAnswers, bookedCalls, routeTo, withAgent } from './agent.js';
import { GREETING } from './checks.js';
import { check } from './report.js';
import { startLlamaServer, startOllama } from './servers.js';

export async function run() {
  const primary = await startOllama();
  const spare = await startLlamaServer();

  // Only the fallback is behind the relay, so that the stopped server really refuses the connection.
  const configFor = (relay) => ({
    engine: {
      ...routeTo(primary, { backend: 'ollama' }),
      fallback: routeTo(relay, { keyVariable: 'LLAMA_API_KEY' }),
    },
  });

  await check('the fallback answers once the primary server is stopped', () =>
    withAgent(spare, configFor, async (home, calls) => {
      await home.hh('doctor', '--call');
      assert.ok(bookedCalls(home).length > calls.length, 'The primary server was never called.');
      const callsBefore = calls.length;

      await primary.stop();
      await assertAnswers(home, GREETING);
      assert.ok(calls.length > callsBefore, 'The fallback was not called.');
    }),
  );
}
