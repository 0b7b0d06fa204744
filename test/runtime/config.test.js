import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsageError, homeFor, OFFLINE } from '../support/home.js';

test('an invalid config, persona or format is reported with its file, key and fix', async (t) => {
  const mistakes = [
    ['config.json', '{\n "web": {},\n}', /config\.json, line 3 is not valid JSON/],
    [
      'config.json',
      { engine: { maxUsdPerDay: '1' } },
      /config\.json: "engine\.maxUsdPerDay" must be a number, 0 or more, not "1"/,
    ],
    ['config.json', { plugins: { rss: { feeds: 'x' } } }, /"plugins\.rss\.feeds" must be a list/],
    ['config.json', Buffer.from('\ufeff{}', 'utf16le'), /Save it again with the encoding UTF-8/],
    ['persona/persona.json', {}, /persona\.json: "name" is missing/],
    [
      'persona/persona.json',
      { name: 'A', timezone: 'Mars/Base' },
      /"timezone" is "Mars\/Base".*Europe\/London/,
    ],
    [
      'persona/persona.json',
      { name: 'A', rhythm: { wake: '7am' } },
      /"rhythm\.wake" must be a time of day/,
    ],
    ['state/format.json', { version: 99 }, /format 99.*Upgrade/],
  ];

  await Promise.all(
    mistakes.map(([file, content, message]) => {
      const home = homeFor(t);
      home.write(file, content);
      return assertUsageError(home, ['plugins'], message);
    }),
  );
});

test('an unknown key, plugin or disable entry gives a warning with the nearest known name', async (t) => {
  const home = homeFor(t, { engin: {}, plugins: { rs: {} }, disable: ['act:jornal', 'act:idle'] });
  const { code, stderr } = await home.hh('plugins');

  assert.equal(code, 0);
  assert.deepEqual(stderr.match(/(?<=Did you mean ).*/g), [
    '"engine"?',
    '"rss"?',
    '"act:journal"?',
  ]);
});

test('files saved by a Windows editor give the same simulation as clean ones', async (t) => {
  const files = {
    'config.json': '{\n"disable": []\n}\n',
    'persona/persona.json': '{\n"name": "Zoë"\n}\n',
    'persona/self.md': 'I read.\n\nA lot.\n',
  };

  async function ledgerWith(save) {
    const home = homeFor(t);
    for (const [name, text] of Object.entries(files)) home.write(name, save(text));
    await home.hh('dry', '6', '--seed', '1', '--start', '2027-03-09');
    return home.read('state-dry/ledger.jsonl');
  }
  assert.equal(
    await ledgerWith((text) => `\ufeff${text.replaceAll('\n', '\r\n')}`),
    await ledgerWith((text) => text),
  );
});

test('a plugin with wrong options stops hh run, and is listed as failed', async (t) => {
  const home = homeFor(t, { ...OFFLINE, plugins: { rss: { feeds: 3 } } });
  await assertUsageError(home, ['run', '--steps', '1'], /plugins\.rss\.feeds/);

  const { status, reason } = (await home.json('plugins')).find(({ name }) => name === 'rss');
  assert.equal(status, 'failed');
  assert.match(reason, /plugins\.rss\.feeds/);
});
