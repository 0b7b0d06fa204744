import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conversationHome } from '../support/conversation.js';
import { until } from '../support/home.js';

test('chat prints plain text when piped, and watch follows new messages', async (t) => {
  const { home, exchange } = await conversationHome(t);
  await exchange('hello \u001b[31mthere');
  await exchange('psst', '--as', 'ann');

  const { stdout } = await home.hh('chat');
  assert.match(
    stdout,
    /you +hello there\n.*Wren +Hello yourself\.\n.*ann \(guest\) +psst\n.*Wren → ann/,
  );
  assert.ok(!stdout.includes('\u001b'));
  assert.doesNotMatch((await home.hh('chat', '--as', 'ann')).stdout, /hello there/);

  const watch = home.start('watch', '--json');
  t.after(() => watch.child.kill());
  await exchange('more');
  await until(() => watch.output.stdout.split('\n').length === 4);
});
