import assert from 'node:assert/strict';
import { test } from 'node:test';
import { appFor, simulation } from '../../support/app.js';
import { growingHome, NO_SANDBOX } from '../../support/growth.js';
import { OFFLINE } from '../../support/home.js';

const options = { skip: NO_SANDBOX };
const ENABLED = { ...OFFLINE, growth: { enabled: true } };

const RENDERED_LESSONS = {
  self: [
    { text: 'Read slowly.', audience: 'public' },
    { text: 'A private lesson.', audience: 'owner' },
    { text: 'Check twice.', audience: 'public' },
  ],
  people: [],
};

/** Runs a round that plans nothing, and returns the prompt of its assessment. */
async function assessPromptWith(t, disable) {
  const { home, script, prompts } = await growingHome(t, [], { disable });
  script.plan = { tasks: [], help: [] };
  home.write('state/format.json', { version: 1 });
  home.write('state/lessons.json', RENDERED_LESSONS);

  const { code, stdout, stderr } = await home.hh('evolve');
  assert.deepEqual([code, stderr], [0, '']);
  assert.match(stdout, /found nothing to change/);
  return prompts('assess')[0];
}

test('a round runs without the panel, and assesses the public lessons', options, async (t) => {
  const prompt = await assessPromptWith(t, ['plugin:panel']);
  assert.match(prompt, /<lessons>\nRead slowly\.\nCheck twice\.\n<\/lessons>/);
});

test('a round runs without the lessons plugin, and assesses no lessons', options, async (t) => {
  assert.doesNotMatch(await assessPromptWith(t, ['plugin:lessons']), /Read slowly/);
});

test('a wish makes the grow act possible without the panel and the lessons plugin', async (t) => {
  const { ctx } = await appFor(t, { ...ENABLED, disable: ['plugin:panel', 'plugin:lessons'] });
  assert.equal(ctx.acts.get('grow').affordance(), 0);

  ctx.growth.wish('learn to hum');
  assert.equal(ctx.acts.get('grow').affordance(), 1);
});

test('a simulation has no grow act, even if growth is enabled', async (t) => {
  const { ctx } = await appFor(t, ENABLED, { simulation: simulation() });
  assert.deepEqual([ctx.growth.rounds(), ctx.acts.get('grow')], [[], undefined]);
});

test('the panel has the growth card unless the card or its plugin is disabled', async (t) => {
  async function cardsWith(disable) {
    const { ctx } = await appFor(t, { ...OFFLINE, disable }, { withCards: true });
    return ctx.panel.cards.all().map(({ name }) => name);
  }

  const all = await cardsWith([]);
  const others = all.filter((name) => name !== 'growth');
  assert.ok(all.includes('growth'));
  assert.deepEqual(await cardsWith(['card:growth']), others);
  assert.deepEqual(await cardsWith(['plugin:growth']), others);
});
