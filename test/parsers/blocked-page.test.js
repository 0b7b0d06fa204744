import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blockedReason } from '../../dist/src/parsers/blocked-page.js';
import { PROSE } from '../support/servers.js';

test('a blocked page is distinguished from an article, even one about logging in', () => {
  assert.match(blockedReason('You need to enable JavaScript to run this app.'), /JavaScript/);
  assert.match(
    blockedReason('This story is for members. Please sign in to continue reading it.'),
    /login/,
  );
  assert.match(blockedReason('请先登录，登录后即可查看全文。'), /login/);
  assert.match(
    blockedReason('Solve this puzzle to prove that the request came from a human.'),
    /robots/,
  );
  assert.match(blockedReason('\ufffd\ufffda'.repeat(900)), /garbled/);
  assert.match(blockedReason(''), /no text/);
  assert.equal(blockedReason(`Nobody likes to sign in. ${PROSE} ${PROSE}`), undefined);
});
