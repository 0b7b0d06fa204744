import assert from 'node:assert/strict';
import dns from 'node:dns';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Socket } from 'node:net';
import { test } from 'node:test';
import { send } from '../../dist/src/runtime/transport.js';
import { appFor } from '../support/app.js';
import { serve } from '../support/servers.js';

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

/** A request by each route: direct, through a proxy, and through a proxy's tunnel. */
function routesTo(port) {
  const signal = new AbortController().signal;
  const common = { method: 'GET', headers: {}, timeoutMs: 20_000, maxBytes: 100, signal };
  const [http, https] = ['http', 'https'].map((scheme) => new URL(`${scheme}://localhost:${port}`));

  return [
    { url: http },
    { url: https },
    { url: http, proxy: http },
    { url: https, proxy: http },
  ].map((route) => ({ ...common, ...route }));
}

test('each address has seconds to connect, by every route', async (t) => {
  const { port } = new URL((await serve(t, () => ({}))).url);
  const connect = t.mock.method(Socket.prototype, 'connect');
  for (const request of routesTo(port)) await send(request).catch(() => {});

  const options = connect.mock.calls.map((call) => call.arguments.flat()[0]);
  assert.deepEqual(
    options.map((one) => one.autoSelectFamilyAttemptTimeout),
    [5000, 5000, 5000, 5000],
  );
});

test('when every address of a host fails, the message gives each reason once', async (t) => {
  const server = await serve(t, () => ({}));
  await server.close();

  const addresses = ['127.0.0.1', '127.0.0.1'].map((address) => ({ address, family: 4 }));
  t.mock.method(dns, 'lookup', (_host, _options, done) => setImmediate(done, null, addresses));
  const routes = routesTo(new URL(server.url).port);
  for (const request of routes) {
    await assert.rejects(send(request), { message: /: nothing is listening there$/ });
  }

  // What Node reports on a slow link that has no IPv6.
  const errors = ['ETIMEDOUT', 'ENETUNREACH', 'ETIMEDOUT'].map((code) =>
    Object.assign(new Error(`connect ${code}`), { code }),
  );
  t.mock.method(Socket.prototype, 'connect', function () {
    this.connecting = true;
    setImmediate(() =>
      this.destroy(Object.assign(new AggregateError(errors), { code: 'ETIMEDOUT' })),
    );
    return this;
  });
  for (const request of routes) {
    await assert.rejects(send(request), {
      code: 'unreachable',
      message: /: the connection timed out; there is no route to its network$/,
    });
  }
});
