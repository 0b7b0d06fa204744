// `hh init --from`: character cards and OpenClaw workspaces, and which prompts get their text.
import assert from 'node:assert/strict';
import { existsSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { homeFor } from '../support/home.js';

const MIRA = {
  name: 'Mira Vale',
  description: '{{Char}} keeps a lighthouse.\r\n<BOT> writes to {{user}}.{{// ASIDE}}',
  personality: 'Patient.',
  first_mes: 'Mind the stairs.',
  mes_example: '<START>\n<USER>: Cold?\n{{char}}: Always.',
};
const v2 = (data) => ({ spec: 'chara_card_v2', spec_version: '2.0', data });

function chunk(type, data = '') {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(data.length);
  return Buffer.concat([length, Buffer.from(type + data, 'latin1'), Buffer.alloc(4)]);
}

function png(cards) {
  const texts = Object.entries(cards).map(([keyword, card]) =>
    chunk('tEXt', `${keyword}\0${Buffer.from(JSON.stringify(card)).toString('base64')}`),
  );
  const signature = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
  return Buffer.concat([signature, chunk('IDAT', 'a picture'), ...texts, chunk('IEND')]);
}

function importCard(home, content, ...flags) {
  home.write('card', content);
  return home.hh('init', '--from', home.path('card'), ...flags);
}

const settings = (home) => JSON.parse(home.read('persona/persona.json'));

test('a card gives the same persona in each version and file format', async (t) => {
  const saved = `\ufeff${JSON.stringify(v2(MIRA), null, 2).replaceAll('\n', '\r\n')}`;
  const v3 = { spec: 'chara_card_v3', spec_version: '9', data: { ...MIRA, scenario: null } };

  for (const card of [MIRA, saved, png({ CCV3: v3, chara: v2({ name: 'Stale' }) })]) {
    const home = homeFor(t);
    await importCard(home, card, '--owner', 'S$&m');
    const { identity, ...rest } = settings(home);
    assert.deepEqual(rest, { name: 'Mira Vale', language: 'en', owner: 'S$&m' });
    assert.match(identity, /^I am Mira Vale\. /);
    assert.equal(
      home.read('persona/identity.md'),
      'Mira Vale keeps a lighthouse.\nMira Vale writes to S$&m.\n',
    );
    assert.match(home.read('persona/voice-notes.md'), /:\n\nS\$&m: Cold\?\nMira Vale: Always/);
  }
});

test("a card's instructions are shown to the owner, and are in no prompt", async (t) => {
  const home = homeFor(t);
  const { stdout } = await importCard(
    home,
    v2({
      ...MIRA,
      nickname: 'Mi',
      system_prompt: 'ASIDE one\x1b[2J',
      post_history_instructions: 'ASIDE two',
      creator_notes: 'ASIDE three',
      tags: ['ASIDE'],
    }),
  );
  assert.match(stdout, /\| ASIDE one\n.*\| ASIDE two/s);

  const prompt = await home.hh('prompt');
  assert.match(prompt.stdout, /Mi writes to my person/);
  assert.doesNotMatch(prompt.stdout, /ASIDE/);
  assert.equal((await home.hh('dry', '3')).code, 0);
});

test('a Chinese card gives a Chinese persona, and a long one gets a warning that it will be cut', async (t) => {
  const home = homeFor(t);
  const card = v2({ name: '阿灯', description: '{{char}}守着一座灯塔。'.repeat(500) });
  const { stdout } = await importCard(home, png({ chara: card }));

  assert.equal(settings(home).language, 'zh');
  assert.match(stdout, /identity.md: \d+ bytes.*will be cut.*\n.*contextTokens 16384/);
  assert.match((await home.hh('prompt')).stderr, /"who".*已被截断/);
  assert.equal((await home.hh('dry', '3')).code, 0);

  await importCard(home, v2({ name: '灯', description: '灯台を守っている女の子です。' }));
  assert.equal(settings(home).language, 'ja');
});

test('a file that is not a card is refused with the cause, and nothing is written', async (t) => {
  const home = homeFor(t);
  const cases = [
    ['', /it is empty/],
    ['{"name": ', /not valid JSON/],
    [[MIRA], /not an object/],
    [{ name: 'a-package', description: 'Code', version: '1.0.0' }, /no "spec"/],
    [{ spec: 'lorebook_v3', data: MIRA }, /"spec" is "lorebook_v3"/],
    [v2({ description: 'Nobody.' }), /no "name"/],
    [Buffer.from([0xff, 0xd8, 0xff]), /not UTF-8/],
    [png({}), /only a picture/],
    [png({ chara: MIRA }).subarray(0, 60), /cut short/],
    ['PK\x03\x04', /zip archive is damaged/],
    [Buffer.alloc(20_000_001), /limit of 20 MB/],
    [{ ...MIRA, personality: 'x'.repeat(1_000_001) }, /limit of 1 MB/],
  ];

  for (const [content, cause] of cases) {
    const { code, stderr } = await importCard(home, content);
    assert.match(stderr, cause);
    assert.equal(code, 2);
    assert.ok(!existsSync(home.path('persona')) && !existsSync(home.path('plugins')));
  }
});

test("a workspace's private files reach only the owner's prompt, and its rules reach none", async (t) => {
  const home = homeFor(t);
  const files = {
    'IDENTITY.md': '- **Name:**\n  Pip\n- **Creature:**\n  _(AI? robot?)_\n- **Vibe:** wry',
    'SOUL.md': '---\nsummary: UNREAD\n---\nHave opinions.',
    'USER.md': '- **Name:** Samira Oak\n- **What to call them:** Sam',
    'MEMORY.md': 'The spare key is under the pot.',
    'AGENTS.md': 'UNREAD',
    'memory/2026-01-01.md': 'UNREAD',
  };
  for (const [name, text] of Object.entries(files)) {
    home.write(`claw/workspace/${name}`, `\ufeff${text.replaceAll('\n', '\r\n')}`);
  }

  assert.match((await home.hh('init', '--from', home.path('claw'))).stderr, /mean .*workspace/);
  await home.hh('init', '--from', home.path('claw/workspace'));
  assert.deepEqual(settings(home), { name: 'Pip', language: 'en', owner: 'Sam' });

  const { stdout } = await home.hh('prompt');
  assert.match(stdout, /wry.*Have opinions.*Samira Oak.*spare key/s);
  assert.doesNotMatch(stdout, /UNREAD|robot/);
  assert.doesNotMatch((await home.hh('prompt', '--as', 'public')).stdout, /Samira|spare key/);
  assert.equal((await home.hh('dry', '3')).code, 0);
});

test('a workspace may lack any file, but may not link to a file outside it', async (t) => {
  const home = homeFor(t);
  home.write('claw/SOUL.md', 'Have opinions.');
  assert.match((await home.hh('init', '--from', home.path('claw'))).stdout, /gives no name/);

  symlinkSync(home.path('config.json'), home.path('claw/MEMORY.md'));
  assert.match((await home.hh('init', '--from', home.path('claw'))).stderr, /link out of/);
});
