// `hh init --from` with all that belongs to a character: an archive, a lorebook, the greeting and a chat log.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { deflateRawSync } from 'node:zlib';
import { filesWith } from '../support/holders.js';
import { assertUsageError, homeFor, OFFLINE } from '../support/home.js';

const BOOK = { entries: [{ keys: [], constant: true, content: '{{char}} feeds the gull Pike.' }] };
const CARD = {
  spec: 'chara_card_v3',
  data: {
    name: 'Mira',
    description: 'Her coat is {{pick:red,red}}.{{idle_duration}}',
    first_mes: 'Mind the stairs, {{user}}.',
    alternate_greetings: ['You again.'],
    character_book: BOOK,
  },
};

/** `size` is what the archive states for each file, in place of the truth. */
function zip(files, size) {
  const [parts, directory] = [[], []];

  for (const [path, text] of Object.entries(files)) {
    const [name, packed] = [Buffer.from(path), deflateRawSync(text)];
    const [local, header] = [Buffer.alloc(30), Buffer.alloc(46)];
    local.write('PK\x03\x04');
    local.writeUInt16LE(name.length, 26);
    header.writeUInt16LE(8, 10);
    header.writeUInt32LE(packed.length, 20);
    header.writeUInt32LE(size ?? Buffer.byteLength(text), 24);
    header.writeUInt16LE(name.length, 28);
    header.writeUInt32LE(Buffer.concat(parts).length, 42);
    parts.push(local, name, packed);
    directory.push(header, name);
  }

  const end = Buffer.alloc(22);
  end.write('PK\x05\x06');
  end.writeUInt16LE(directory.length / 2, 10);
  end.writeUInt32LE(Buffer.concat(directory).length, 12);
  end.writeUInt32LE(Buffer.concat(parts).length, 16);
  return Buffer.concat([...parts, ...directory, end]);
}

function from(home, name, content, ...flags) {
  home.write(name, content);
  return home.hh('init', '--from', home.path(name), ...flags);
}

const talkIn = async (home) => JSON.parse((await home.hh('chat', '--json')).stdout);

test('a .charx after a picture arrives whole, and its greeting is sent once, even in the quiet hours', async (t) => {
  const home = homeFor(t, { ...OFFLINE, outbound: { quietHours: ['00:01', '00:00'] } });
  const archive = zip({ 'assets/a.png': 'x', 'card.json': JSON.stringify(CARD) });
  const { stdout } = await from(
    home,
    'mira.jpg',
    Buffer.concat([Buffer.from('JFIF'), archive]),
    '--owner',
    'Sam',
  );

  assert.match(
    stdout,
    /lorebook\.json has 1 entry.*1 other greeting.*left out: \{\{idle_duration\}\}/s,
  );
  assert.match((await home.hh('prompt')).stdout, /Her coat is red\.\n.*Mira feeds the gull Pike/s);

  for (const _ of [1, 2]) await home.hh('run', '--steps', '2');
  assert.deepEqual(
    (await talkIn(home)).map(({ text }) => text),
    ['Mind the stairs, Sam.'],
  );
});

test('an archive that is too large inside, or leads outside, is refused', async (t) => {
  const home = homeFor(t);
  const card = JSON.stringify(CARD);
  const cases = [
    [zip({ 'card.json': card, 'assets/../../x': 'x' }), /leaves the archive/],
    [zip({ 'sub/card.json': card }), /no card\.json/],
    [zip({ 'card.json': card }, 21e6), /over the limit of 20 MB/],
    [zip({ 'card.json': ' '.repeat(1e6) }, 10), /damaged/],
  ];

  for (const [archive, cause] of cases) {
    home.write('a.charx', archive);
    await assertUsageError(home, ['init', '--from', home.path('a.charx')], cause);
  }
  assert.ok(!existsSync(home.path('persona')));
});

test('a lorebook alone is added to the persona, and leaves with it', async (t) => {
  const home = homeFor(t);
  await home.hh('init', 'wren');
  await from(home, 'My World.json', BOOK);
  assert.match((await home.hh('prompt')).stdout, /Wren feeds the gull/);

  await home.hh('init', 'achen');
  assert.doesNotMatch((await home.hh('prompt')).stdout, /gull/);
});

const LOG = [
  { user_name: 'Sam', character_name: 'Mira', chat_metadata: {} },
  { name: 'Mira', is_user: false, send_date: 'June 19, 2023 2:20pm', mes: 'Mind the stairs.' },
  {
    name: 'Sam',
    is_user: true,
    send_date: '2023-6-19 @14h 21m 30s 123ms',
    mes: 'My dog is Quibble.',
  },
  { name: 'System', is_user: false, is_system: true, mes: 'UNREAD', extra: { type: 'generic' } },
  { name: 'Mira', is_user: false, mes: 'A fine name.', swipes: ['UNREAD', 'A fine name.'] },
  { name: 'Sam', is_user: true, send_date: 1687300000000, mes: 'Good night.' },
].map((line) => JSON.stringify(line));

test('a chat log becomes the past of the conversation, once, and none of it waits for an answer', async (t) => {
  const home = homeFor(t, OFFLINE);
  await from(home, 'card.json', CARD);
  await home.hh('say', 'Do you know my dog?');

  await from(home, 'chat.jsonl', LOG.slice(0, 3).join('\n'));
  assert.match(
    (await from(home, 'chat.jsonl', LOG.join('\r\n'))).stdout,
    /2 new of 4 messages with Mira/,
  );
  await home.hh('run', '--steps', '3');

  const talk = await talkIn(home);
  assert.deepEqual(
    talk.slice(0, -1).map(({ text }) => text),
    [
      'Mind the stairs.',
      'My dog is Quibble.',
      'A fine name.',
      'Good night.',
      'Do you know my dog?',
    ],
  );
  assert.deepEqual([talk[0].at.slice(0, 7), talk.at(-1).replyTo], ['2023-06', [talk.at(-2).id]]);
  assert.match((await home.hh('calls', '9')).stdout, /them: My dog is Quibble/);

  home.write('bad.jsonl', `${LOG[0]}\n{"mes": `);
  await assertUsageError(home, ['init', '--from', home.path('bad.jsonl')], /line 2 is not/);
});

test('an edit of the last message leaves nothing of its old words', async (t) => {
  const home = homeFor(t, OFFLINE);
  await assertUsageError(home, ['say', '--again'], /not written anything/);

  await home.hh('say', 'I am flying to Quillhaven on Monday');
  await assertUsageError(home, ['say', '--again'], /no answer to take back/);
  await home.hh('run', '--steps', '2');
  await home.hh('say', '--edit', 'I am flying to Lisbon on Monday');
  await home.hh('run', '--steps', '2');

  const [message, answer, ...more] = await talkIn(home);
  assert.deepEqual(
    [message.text, answer.replyTo, more],
    ['I am flying to Lisbon on Monday', [message.id], []],
  );
  assert.deepEqual(filesWith(home.folder, /Quillhaven/), []);
});
