import assert from 'node:assert/strict';
import { test } from 'node:test';
import { appFor } from '../support/app.js';

const OWNERS = 'I like birds, and I have ranked every one of them.';
const FROM = ['0123456789', 'abcdef0123'];
const SENTENCES = [
  'Since Priya left I ask less - and I listen for longer.',
  '自从主人搬去杭州，我就少问多听了。',
  'Rule 1. Leeds is a sore subject.',
];
const PRIVATE = /Priya|listen|longer|杭|听|Rule|Leeds|sore|dreamt|<|>|2027/;
const mark = (from = FROM) => `<!-- dreamt 2027-03-01 from ${from.join(' ')} -->`;

/** As the first release wrote it: each sentence on the line after the one before. */
const RELEASED = `${OWNERS}\n\n${SENTENCES.map((text) => `${text} ${mark()}\n`).join('')}`;

function wrapped(file, width, indent = '') {
  const line = new RegExp(`(\\S.{0,${width - 1}}|\\S+)(?: |$)`, 'g');
  const wrap = (text) => text.replace(/\s+/g, ' ').trim().replace(line, `$1\n${indent}`).trim();
  return file.split('\n\n').map(wrap).join('\n\n');
}

const folded = (file, width) => file.replace(new RegExp(`.{${width}}(?=.)`, 'g'), '$&\n');

function* editsOf(file) {
  for (const width of [...Array.from({ length: 100 }, (_, index) => index + 2), 1000]) {
    yield wrapped(file, width);
    yield wrapped(file, width, '  ').replaceAll('\n', '\r\n');
    yield folded(file, width);
  }
  yield file.replace(/\d{4}-\d\d-\d\d/g, '1 March');
  yield file.replace(/ \d{4}-\d\d-\d\d/g, '');
  yield file.replaceAll(' ', '\u00a0');
  yield file.replaceAll('--', '—');
  yield file.replaceAll(' -->', '');
  yield file.replaceAll(' <!--', '\n\n<!--');
}

async function personaFor(t) {
  const { ctx, home } = await appFor(t);
  const files = ctx.voice.personaFiles;
  const write = (text, name = 'self.md') => home.write(`persona/${name}`, text);

  function saved(name = 'self.md') {
    ctx.store.commit();
    return home.read(`persona/${name}`);
  }

  function dropFirst(name = 'self.md') {
    files.drop(name, new Set([files.lines(name)[0].id]));
    return saved(name);
  }
  return { files, write, saved, dropFirst };
}

const squeezed = (text) => text.replace(/\s/g, '');

test('no re-wrapping of self.md shows a private sentence or a mark, or changes an id', async (t) => {
  const { files, write, saved } = await personaFor(t);
  const records = () => files.lines('self.md').map(({ id, from }) => ({ id, from }));

  write(OWNERS);
  for (const text of SENTENCES) files.add('self.md', text, FROM);
  const written = saved();
  const before = records();
  assert.equal(before.length, 3);

  for (const edited of [...editsOf(written), ...editsOf(RELEASED)]) {
    write(edited);
    assert.equal(squeezed(files.read('self.md', 'cli:ann')), squeezed(OWNERS), edited);
    assert.equal(squeezed(files.read('self.md', 'owner')), squeezed(OWNERS + SENTENCES.join('')));
    assert.deepEqual(records(), before, edited);
    assert.equal(files.add('self.md', SENTENCES[1], FROM), false);
  }
});

test('dropping one of several joined sentences leaves the others as they were', async (t) => {
  const { files, write, dropFirst } = await personaFor(t);
  write(wrapped(RELEASED, 30));
  const [, ...others] = files.lines('self.md');

  assert.doesNotMatch(dropFirst(), /Priya|longer/);
  assert.deepEqual(files.lines('self.md'), others);
  assert.equal(squeezed(files.read('self.md', 'public')), squeezed(OWNERS));
});

test("a sentence directly after the owner's list is hidden and dropped without that list", async (t) => {
  const { files, write, dropFirst } = await personaFor(t);
  write(`I like:\n- birds\n- maps\n${SENTENCES[0]} ${mark()}\n`);

  assert.equal(files.read('self.md', 'public'), 'I like:\n- birds\n- maps');
  assert.equal(dropFirst(), 'I like:\n- birds\n- maps\n');
});

test('a list item that may be the start of a wrapped sentence is kept, and stays private', async (t) => {
  const { files, write, dropFirst } = await personaFor(t);
  write(`- birds\n- ${OWNERS}\nLeeds. ${mark([])}\n`);

  assert.equal(files.read('self.md', 'public'), '- birds');
  assert.equal(dropFirst(), `- birds\n- ${OWNERS} <!-- private -->\n`);
  assert.equal(files.read('self.md', 'public'), '- birds');
  assert.equal(files.read('self.md', 'owner'), `- birds\n- ${OWNERS}`);
  assert.deepEqual(files.lines('self.md'), []);
});

test("a sentence that an editor joined to the owner's list is private, also once dropped", async (t) => {
  const { files, write, dropFirst } = await personaFor(t);

  for (const edited of editsOf(`- birds\n- maps\n${SENTENCES[0]} ${mark()}\n`)) {
    write(edited);
    assert.doesNotMatch(squeezed(files.read('self.md', 'public')), PRIVATE, edited);
    dropFirst();
    assert.doesNotMatch(squeezed(files.read('self.md', 'public')), PRIVATE, edited);
  }
});

test("a wrapped voice note keeps its id, and is dropped without the owner's notes", async (t) => {
  const { files, write, saved, dropFirst } = await personaFor(t);
  write('- Short sentences.\n', 'voice-notes.md');
  files.add('voice-notes.md', '- I never end on a question when I write first.', []);
  const [written, before] = [saved('voice-notes.md'), files.lines('voice-notes.md')];

  for (const lineBreak of ['\n', '\n  ']) {
    write(written.replace('when ', `when${lineBreak}`), 'voice-notes.md');
    assert.deepEqual(files.lines('voice-notes.md'), before);
    assert.equal(dropFirst('voice-notes.md'), '- Short sentences.\n');
  }
});
