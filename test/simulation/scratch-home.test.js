import assert from 'node:assert/strict';
import { existsSync, readdirSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { test } from 'node:test';
import { homeFor } from '../support/home.js';

const SCRIBBLER = `import fs from 'node:fs';
export const name = 'scribbler';
export const inject = ['config', 'persona', 'store', 'story'];

export function apply({ config: { paths }, persona, store, story }) {
  const read = (path) => fs.readFileSync(path, 'utf8');
  story.tell('idle', [paths.home + '/data/teas.txt', paths.plugins + '/cups.txt'].map(read).join());

  const { config, ...folders } = paths;
  for (const folder of [...Object.values(folders), persona.folder, store.folder]) {
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(folder + '/scribble.txt', 'x');
  }
  for (const file of [config, paths.home + '/linked.txt', persona.folder + '/self.md']) {
    fs.appendFileSync(file, 'x');
  }

  const writes = [
    () => store.write('../out.txt', 'x'),
    () => store.doc('../out.json', {}).update((saved) => (saved.x = 1)),
    () => store.log('../out.jsonl').append({ at: '' }),
    () => store.mailbox('../out.jsonl'),
  ];
  for (const write of writes) {
    try { write(); } catch (error) { story.tell('idle', error.message); }
  }
}`;

const realFiles = (home) =>
  readdirSync(home.folder, { recursive: true })
    .filter((name) => !name.startsWith('state-dry'))
    .map((name) => [name, statSync(home.path(name)).isFile() && home.read(name)]);

test('under "hh dry" a plugin reads its data, and writes nothing to the real home', async (t) => {
  const home = homeFor(t, { disable: [] });
  home.write('plugins/scribbler.mjs', SCRIBBLER);
  home.write('plugins/cups.txt', 'two cups');
  home.write('data/teas.txt', 'oolong');
  home.write('data/self.md', 'I am linked.');
  home.write('persona/persona.json', { name: 'Test' });
  symlinkSync(home.path('data/teas.txt'), home.path('linked.txt'));
  symlinkSync(home.path('data/self.md'), home.path('persona/self.md'));
  const before = realFiles(home);

  for (const _ of ['first', 'again']) assert.equal((await home.hh('dry', '2')).stderr, '');

  const story = home.log('story', 'state-dry').map(({ text }) => text);
  assert.deepEqual(realFiles(home), before);
  assert.equal(story[0], 'oolong,two cups');
  assert.equal(story.filter((text) => text.includes('a simulation cannot write it')).length, 4);
  assert.equal(home.read('state-dry/scratch-home/linked.txt'), 'oolongx');
});

test('the scratch home has no life, credential, package or large file, and survives bad links', async (t) => {
  const home = homeFor(t, { disable: [] });
  const left = ['state2/format.json', '.env', 'bot.token', 'node_modules/a/b.js', 'large.bin'];
  for (const name of [...left, 'small.txt']) home.write(name, '{}');
  truncateSync(home.path('large.bin'), 21_000_000);
  symlinkSync(home.path('nowhere'), home.path('broken'));
  symlinkSync(home.folder, home.path('loop'));

  assert.equal((await home.hh('dry', '1')).stderr, '');

  const isCopied = (name) => existsSync(home.path(`state-dry/scratch-home/${name}`));
  assert.deepEqual([...left, 'loop/small.txt', 'small.txt'].filter(isCopied), ['small.txt']);
});
