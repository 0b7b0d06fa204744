import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import {
  DESCRIPTION,
  messageIn,
  PICTURE,
  SPOKEN,
  scriptedModel,
  textOf,
} from '../../support/apps/life.js';
import { chatLife, fileOf, GARDEN, GUS, STAN } from '../../support/chat-life.js';
import { filesWith } from '../../support/holders.js';
import { assertUsageError, engineAt, homeFor } from '../../support/home.js';
import { remind, tagged } from '../../support/talking-life.js';

const LEASE = `${'The tenant keeps the garden tidy. '.repeat(20)}The rent goes to Brindlecombe.`;
const leaseFile = fileOf('file', LEASE, { name: 'lease.md' });

/** A home whose model is a server. `say` attaches files by name, and resolves to the answer. */
async function terminalFor(t, engine = () => {}, answer = undefined) {
  const model = await scriptedModel(t, answer);
  const home = homeFor(t, { engine: engineAt(model, engine(model)), web: { enabled: false } });

  async function say(text, files, ...flags) {
    for (const [name, content] of Object.entries(files)) home.write(name, content);
    const attach = Object.keys(files).flatMap((name) => ['--attach', home.path(name)]);

    await home.hh('say', ...(text ? [text] : []), ...attach, ...flags);
    await home.hh('run', '--steps', '1');
    return home.log('messages').at(-1)?.text;
  }
  return { home, model, say };
}

test('"hh say --attach" sends a picture and a recording, and only their words are kept', async (t) => {
  const transcription = ({ url }) => ({ transcription: { url: `${url}/v1/audio/transcriptions` } });
  const { home, model, say } = await terminalFor(t, transcription);
  await say('', { 'bird.png': PICTURE, 'note.ogg': 'OggS' });

  assert.equal(
    messageIn(model.replies()[0]),
    `[picture bird.png: ${DESCRIPTION}] [voice note note.ogg] ${SPOKEN}`,
  );
  assert.deepEqual(readdirSync(home.path('state/attachments')), []);
  assert.match((await home.hh('recall', 'heron')).stdout, /grey heron/);
  assert.match((await home.hh('chat')).stdout, /\[voice note note\.ogg: What time/);

  await say('And what does it eat?', {});
  assert.equal(model.named('picture').length, 1);
  assert.equal(textOf(model.replies()[1]).match(/them: \[picture/g).length, 1);
});

test('with no model for pictures or speech it says so, and tells only the owner the fix', async (t) => {
  const { model, say } = await terminalFor(t, () => ({ images: false }));
  const files = { 'bird.png': PICTURE, 'note.ogg': 'OggS' };

  assert.match(
    await say('Look', files),
    /can't see pictures.*engine\.images.*\n.*engine\.transcription/,
  );
  assert.match(
    await say('Look', files, '--as', 'ann'),
    /take them\.\)\n\(I can't listen to recordings yet\.\)$/,
  );
  assert.deepEqual(model.named('picture'), []);
  assert.match(messageIn(model.replies()[0]), /\[picture bird\.png, not opened\]/);
});

test('a picture that the model cannot describe does not hold up the answer', async (t) => {
  const { say } = await terminalFor(
    t,
    undefined,
    (_, name) => (name === 'picture' && { description: 7 }) || undefined,
  );
  assert.match(
    await say('Look', { 'bird.png': PICTURE }),
    /^Answer 1.*couldn't make out the picture/s,
  );
});

test('a file that cannot be attached is refused by name, and nothing is posted', async (t) => {
  const home = homeFor(t);
  home.write('huge.pdf', Buffer.alloc(20_000_001));
  home.write('a.txt', 'Words');

  for (const [name, cause] of [
    ['gone.png', /gone\.png: there is no such file/],
    ['huge.pdf', /limit is 20 MB/],
    ['.', /not a file/],
  ]) {
    await assertUsageError(
      home,
      ['say', '--attach', home.path('a.txt'), '--attach', home.path(name)],
      cause,
    );
  }
  assert.deepEqual(home.log('inbox'), []);
});

test('a document is in the prompt while the talk is about it, and gives no orders', async (t) => {
  const { exchange, open, promptFor } = await chatLife(t);
  const first = await exchange(
    { attachments: [leaseFile] },
    { intends: [remind('pay up', '+1d')] },
  );
  assert.match(tagged(first.prompt, 'attached-file-1'), /Brindlecombe/);
  assert.deepEqual(open(), []);

  assert.match(await promptFor('Who gets the rent?'), /Brindlecombe/);
  for (let turn = 0; turn < 5; turn++) await promptFor(`Small talk, part ${turn}.`);
  assert.doesNotMatch(await promptFor('Good night.'), /attached-file/);
});

test('a file that no reader takes is told, with the cause', async (t) => {
  const { exchange } = await chatLife(t);
  const { text } = await exchange({ attachments: [fileOf('file', '%PDF-1.4 \0')] });
  assert.match(text, /couldn't make out the file.*"plugins": \{"pdf"/);
});

for (const [how, targetOf] of [
  ['its id', ({ id }) => ({ id })],
  ['words deep in the document', () => ({ matching: 'Brindlecombe' })],
]) {
  test(`an attachment is erased with its message, by ${how}`, async (t) => {
    const { exchange, ctx, home } = await chatLife(t);
    await exchange({ text: 'Have a look', attachments: [leaseFile] });
    const [message] = ctx.conversation.history('owner');

    ctx.store.planErasure(targetOf(message)).apply();
    assert.deepEqual(filesWith(home.folder, /Brindlecombe|garden tidy/), []);
  });
}

test('erasing by the words of one attachment takes every version of the message', async (t) => {
  const { exchange, ctx, home } = await chatLife(t);
  const attachments = [fileOf('file', 'A ginger cat.'), leaseFile];
  await exchange({ text: 'Two quaint things', attachments });

  ctx.store.planErasure({ matching: 'Brindlecombe' }).apply();
  assert.deepEqual(filesWith(home.folder, /ginger|quaint/), []);
});

test('nothing is downloaded for a stranger or for talk in a group, and a failed download is told', async (t) => {
  const { deliver, exchange } = await chatLife(t);
  let downloads = 0;
  const broken = {
    kind: 'picture',
    download: () => Promise.reject(new Error(`Try ${++downloads}.`)),
  };

  await deliver({ sender: STAN, attachments: [broken] });
  await deliver({ sender: GUS, group: GARDEN, attachments: [broken] });
  const { text } = await exchange({ attachments: Array(11).fill(broken) });

  assert.equal(downloads, 10);
  assert.match(text, /couldn't download the picture.*more attachments than I can take/s);
});
