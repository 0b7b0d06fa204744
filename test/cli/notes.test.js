import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertUsageError, homeFor } from '../support/home.js';

test('notes are listed, and one is shown by its number or by words of its title', async (t) => {
  const home = homeFor(t);
  assert.match((await home.hh('notes')).stdout, /no notes yet/);

  home.write('state/notes/2027-03-01-a.md', '# Sleep in birds\n\nSwifts doze.\n');
  home.write('state/notes/2027-03-02-b.private.md', '# Sleep\n\nYours \x1b[31mtoo.\n');
  home.write('state/notes/2027-03-03-c.md', '# 1984\n');
  home.write('state/notes/folder.md/inside', '');
  home.write('state/notes/picture.png', '');

  const { stdout, stderr } = await home.hh('notes');
  assert.match(
    stdout,
    /^1 {2}2027-03-01 {2}Sleep in birds\n2 {2}2027-03-02 {2}Sleep {2}\(private\)\n3 /,
  );
  assert.match(stderr, /folder\.md cannot be read/);

  assert.equal((await home.hh('notes', '2')).stdout, '# Sleep\n\nYours too.\n');
  assert.equal((await home.json('notes', 'BIRDS', 'sleep')).number, 1);
  assert.equal((await home.json('notes', 'sleep')).isPrivate, true);
  assert.equal((await home.json('notes', '1984')).number, 3);

  await assertUsageError(home, ['notes', 'slee'], /Several notes match/);
  assert.equal((await home.hh('notes', '../self')).code, 1);
});
