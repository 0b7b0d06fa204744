import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as api from '../../dist/src/index.js';
import { bootWith, pluginSource } from '../support/plugins.js';

const KETTLE = pluginSource('kettle', ['toolkit', 'config', 'engine'], (ctx) => {
  const { Fault, schema, MINUTE } = ctx.toolkit;
  const shape = schema.object({ minutes: schema.integer({ minimum: 1, default: 3 }) });
  const { minutes } = ctx.config.options('kettle', shape);

  ctx.provide('kettle', () => ({ waitMs: minutes * MINUTE }));
  ctx.engine.backends.define({
    name: 'kettle',
    call() {
      throw new Fault('setup', 'The kettle is not plugged in.');
    },
  });
});

test('the toolkit has the same helpers as the package exports', async (t) => {
  const { ctx } = await bootWith(t, {});

  assert.ok('Fault' in ctx.toolkit && 'schema' in ctx.toolkit);
  assert.deepEqual({ ...api, ...ctx.toolkit }, { ...api });
});

test("a plugin in a home checks its options with the toolkit's schema builder", async (t) => {
  const files = { kettle: KETTLE };
  assert.equal((await bootWith(t, {}, { files })).ctx.kettle.waitMs, 180_000);

  const wrong = bootWith(t, { plugins: { kettle: { minutes: 0 } } }, { files });
  await assert.rejects(wrong, /plugins\.kettle\.minutes/);
});

test("a plugin's Fault keeps its code on the way to the caller", async (t) => {
  const engine = { backend: 'kettle', baseUrl: 'http://127.0.0.1', deep: 'big' };
  const { ctx } = await bootWith(t, { engine }, { files: { kettle: KETTLE } });
  const prompt = { name: 'tea', tier: 'deep', text: 'Tea?', schema: api.schema.object({}) };

  const error = await ctx.engine.ask(prompt).catch((thrown) => thrown);
  assert.ok(error instanceof api.Fault);
  assert.equal(api.codeOf(error), 'setup');
  assert.match(api.messageOf(error), /not plugged in/);
});
