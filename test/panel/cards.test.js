import assert from 'node:assert/strict';
import { test } from 'node:test';
import { OFFLINE } from '../support/home.js';
import { awake, believe, change, panelFor } from '../support/panel.js';

const FEATURE_PLUGINS = ['bets', 'interests', 'sources', 'lessons', 'dream'];

const CARDS = [
  ...['presence', 'day', 'clock', 'conversation', 'mood', 'drives', 'questions', 'outbox'],
  ...['beliefs', 'journal', 'interests', 'sources', 'bets', 'money', 'intentions', 'about'],
  ...['letter', 'notes', 'pursuits', 'following', 'settings', 'calls'],
];

test('every card is served while the plugins of features are disabled', async (t) => {
  const home = await awake(t, { interests: ['moss'] });
  const { id } = await change(home, (ctx) => believe(ctx, 'Swifts sleep aloft.'));

  // If the cards injected any one of these, none of the cards would load.
  home.write('config.json', {
    ...OFFLINE,
    disable: FEATURE_PLUGINS.map((name) => `plugin:${name}`),
  });
  const { send } = await panelFor(t, home);
  const { text } = await send('/cards');

  const missing = CARDS.filter((card) => !text.includes(`id="card-${card}"`));
  assert.deepEqual(missing, []);
  assert.doesNotMatch(text, /class="error"/);
  assert.match(text, /Swifts sleep aloft.*<title>moss/s);
  assert.match((await send(`/belief?id=${id}`)).text, /birds\.example/);
});
