// `hh forget`, as the owner uses it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertErased, markedLife, placesOf } from '../../support/marked-life.js';

test('--matching needs a yes, and a refused or unmatched word is saved nowhere', async (t) => {
  const { home, words } = await markedLife(t, { way: 'message', nights: 1 });
  const before = placesOf(home, words.marker);

  const unconfirmed = await home.hh('forget', '--matching', words.marker);
  assert.equal(unconfirmed.code, 2);
  assert.match(unconfirmed.stdout, /This would go:.*My cousin hides/s);
  assert.match(unconfirmed.stderr, /Nothing was erased/);
  assert.deepEqual(placesOf(home, words.marker), before);

  assert.match((await home.hh('forget', 'snorkelwick')).stderr, /--matching/);
  assert.match(
    (await home.hh('forget', '--matching', 'snorkelwick', '--yes')).stdout,
    /Nothing matches/,
  );
  assert.deepEqual(placesOf(home, 'snorkelwick'), []);
});

test('a running daemon erases, and writes none of it back', async (t) => {
  const life = await markedLife(t, { way: 'reminder', nights: 1 });
  const { home, words } = life;
  const heard = home.log('inbox');

  const { child, ended } = home.daemon();
  await new Promise((resolve) => child.stdout.once('data', resolve));
  assert.equal((await home.hh('forget', '--matching', words.marker, '--yes')).code, 0);
  assert.deepEqual(placesOf(home, words.marker), []);

  child.kill('SIGTERM');
  await ended;
  await assertErased(life, heard);
});
