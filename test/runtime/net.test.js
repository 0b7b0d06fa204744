import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { appFor } from '../support/app.js';

test('a response that never ends hits the time-out', async (t) => {
  const server = createServer((_, response) => {
    const drip = setInterval(() => response.write('.'), 10);
    response.on('close', () => clearInterval(drip));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());

  const { ctx } = await appFor(t);
  await assert.rejects(
    ctx.net.request(`http://127.0.0.1:${server.address().port}`, { timeoutMs: 1000 }),
    { code: 'timeout' },
  );
});
