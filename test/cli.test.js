import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { COMMANDS } from '../dist/src/cli/commands.js';
import { homeFor } from './support/home.js';

const OFFLINE = { engine: { backend: 'offline' } };

async function assertRefused(home, args, message) {
  const { code, stderr } = await home.hh(...args);
  assert.equal(code, 2, args.join(' '));
  assert.match(stderr, message);
  assert.doesNotMatch(stderr, /\n(hh:)? +at /);
}

test('every command has help, and those that show work on an empty home and leave it so', async (t) => {
  const home = homeFor(t);
  const checks = Object.entries(COMMANDS).map(async ([name, { flags, args }]) => {
    assert.match((await home.hh(name, '--help')).stdout, new RegExp(`^Usage: hh ${name}`));
    const query = args === 'QUERY' ? ['birds'] : [];
    if (flags?.dry && flags.json && name !== 'watch') {
      assert.equal(typeof (await home.json(name, ...query)), 'object');
    }
  });

  await Promise.all(checks);
  assert.deepEqual(readdirSync(home.folder), ['config.json']);
});

test('wrong usage is exit 2, with the cause', async (t) => {
  const home = homeFor(t);
  const mistakes = [
    [['stauts'], /Did you mean "status"/],
    [['run', '--steps', '-1'], /--steps must be a whole number/],
    [['run', '--fast'], /Unknown option '--fast'/],
    [['--bogus'], /Unknown option '--bogus'/],
    [['say', '- hello'], /Put "--" before/],
    [['run'], /OPENROUTER_API_KEY is not set/],
    [['day', '2027-02-30'], /is not a day/],
    [['dry', '--start', 'soon'], /--start must be a time/],
    [['dry', '--backend', 'opnai'], /Did you mean "openai"/],
    [['say', ' '], /message is empty/],
    [['say', 'x'.repeat(8001)], /limit is 8000/],
    [['reset'], /add --yes/],
  ];
  await Promise.all(mistakes.map(([args, message]) => assertRefused(home, args, message)));
});

test('a broken config, persona or format names its file, key and fix', async (t) => {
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
      return assertRefused(home, ['plugins'], message);
    }),
  );
});

test('an unknown key, plugin or disable entry is a warning with the nearest known one', async (t) => {
  const home = homeFor(t, { engin: {}, plugins: { rs: {} }, disable: ['act:jornal', 'act:idle'] });
  const { code, stderr } = await home.hh('plugins');

  assert.equal(code, 0);
  assert.deepEqual(stderr.match(/(?<=Did you mean ).*/g), [
    '"engine"?',
    '"rss"?',
    '"act:journal"?',
  ]);
});

test('files saved by a Windows editor give the same life as clean ones', async (t) => {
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

test('with no model, starting lives a simulated day and says how to connect one', async (t) => {
  const { code, stdout } = await homeFor(t).hh('run', '--or-dry');
  assert.equal(code, 0);
  assert.match(stdout, /wake .*sleep .*\n\n[^\n]*OPENROUTER_API_KEY[^\n]*\n[^\n]*ollama[^\n]*\n$/s);
});

test("a night owl's day runs from waking to waking, in Chinese", async (t) => {
  const home = homeFor(t, {}, { HH_PERSONA: 'achen' });
  await home.hh('dry', '--days', '3', '--seed', '1', '--start', '2027-03-09');

  const day = await home.json('day', '昨天', '--dry');
  assert.deepEqual([day[0].kind, day[0].at.slice(0, 10)], ['wake', '2027-03-10']);
  assert.deepEqual([day.at(-1).kind, day.at(-1).at.slice(0, 10)], ['dream', '2027-03-11']);
  assert.match(
    (await home.hh('day', '-2', '--dry')).stdout,
    /^2027年3月9日.*\n\n10:30 {2}醒 {2}头一回醒来。/,
  );
});

test('the first run copies the persona that suits the system', async (t) => {
  for (const [LANG, language] of [
    ['zh_CN.UTF-8', 'zh'],
    ['de_DE.UTF-8', 'en'],
  ]) {
    const home = homeFor(t, OFFLINE, { LANG });
    await home.hh('run', '--steps', '1');
    assert.equal(JSON.parse(home.read('persona/persona.json')).language, language);
  }
});

test('a named example lives in its own state, and reset keeps it', async (t) => {
  const home = homeFor(t, OFFLINE, { HH_PERSONA: 'achen', HH_STATE: 'state-b' });
  await home.hh('run', '--steps', '1');
  assert.ok(home.log('story', 'state-b').length > 0 && !existsSync(home.path('persona')));

  await home.hh('reset', '--yes');
  assert.deepEqual(readdirSync(home.path('state-b')), ['personas']);
});

test('a folder that is not a state is neither lived in nor emptied', async (t) => {
  const home = homeFor(t, OFFLINE, { HH_STATE: 'photos' });
  home.write('photos/cat.jpg', 'cat');
  await assertRefused(home, ['run', '--steps', '1'], /not a state folder/);
  await assertRefused(home, ['reset', '--yes'], /Nothing was removed/);
  assert.equal(home.read('photos/cat.jpg'), 'cat');
});

test('a simulation is lived to its end and kept, though its reader leaves', async (t) => {
  const home = homeFor(t);
  const { child, ended } = home.start('dry', '--days', '2');
  child.stdout.destroy();

  assert.equal((await ended).code, 0);
  assert.equal(home.log('story', 'state-dry').filter(({ kind }) => kind === 'sleep').length, 2);
});

test('a plugin with wrong options stops a life, and is listed as failed', async (t) => {
  const home = homeFor(t, { ...OFFLINE, plugins: { rss: { feeds: 3 } } });
  await assertRefused(home, ['run', '--steps', '1'], /plugins\.rss\.feeds/);

  const { status, reason } = (await home.json('plugins')).find(({ name }) => name === 'rss');
  assert.equal(status, 'failed');
  assert.match(reason, /plugins\.rss\.feeds/);
});

test('a key that the owner pastes is not written down', async (t) => {
  const key = 'shapeless-0123456789';
  const home = homeFor(t, OFFLINE, { OPENROUTER_API_KEY: key, OPENAI_API_KEY: 'ollama' });
  await home.hh('say', `ollama needs no ${key}`);
  await home.hh('say', 'sk-or-v1-0123456789abcdef is not for sk-learn-compatible-estimators');
  await home.hh('evolve', '--request', `use ${key}`);

  assert.equal(home.log('inbox')[0].text, 'ollama needs no [secret]');
  assert.equal(home.log('growth/wishes')[0].text, 'use [secret]');
  assert.equal(home.log('inbox')[1].text, '[secret] is not for sk-learn-compatible-estimators');
});

test('a pasted key that only the daemon knows for one goes no further than the inbox', async (t) => {
  const key = 'shapeless-0123456789';
  const home = homeFor(t, OFFLINE, { MASTODON_TOKEN: key });
  const line = { id: 'a', at: '2020-01-01T00:00:00Z', from: 'owner', text: `use ${key}` };
  home.write('state/format.json', { version: 1 });
  home.write('state/inbox.jsonl', `${JSON.stringify(line)}\n`);

  assert.match((await home.hh('run', '--steps', '2')).stdout, /use \[secret\]/);
  assert.ok(!home.read('state/episodes.jsonl').includes(key));
});
