import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { appFor, simulation } from '../support/app.js';
import { homeAfterReply, withLife } from '../support/file-channel.js';

const PADDING = { padding: 'x'.repeat(2_100_000) };

test('the trace is rotated, and trace and why read both files', async (t) => {
  const home = await homeAfterReply(t);
  const step = await home.json('why');

  async function fill(event) {
    await withLife(home, ({ trace, store }) => {
      trace.write('padding', PADDING);
      store.commit();
      trace.write(event);
    });
    assert.deepEqual(
      home.log('trace').map((line) => line.event),
      [event],
    );
  }

  await fill('first');
  const events = (await home.json('trace', '3')).map(({ event }) => event);
  assert.deepEqual([events, await home.json('why')], [['act', 'padding', 'first'], step]);

  await fill('second');
  assert.equal(home.log('trace.1')[0].event, 'first');
  assert.match(home.read('state/story.jsonl'), /Hello yourself/);
});

test('a simulation keeps its whole trace', async (t) => {
  const { ctx } = await appFor(t, {}, { simulation: simulation() });
  for (let lines = 0; lines < 3; lines++) {
    ctx.trace.write('padding', PADDING);
    ctx.store.commit();
  }

  assert.ok(!existsSync(`${ctx.store.folder}/trace.1.jsonl`));
  assert.equal(ctx.store.log('trace.jsonl').tail(9).length, 3);
});
