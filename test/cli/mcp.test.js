import assert from 'node:assert/strict';
import { test } from 'node:test';
import { askingHome } from '../support/asking.js';
import { withLife } from '../support/file-channel.js';
import { until } from '../support/home.js';

const VERSION = 'io.modelcontextprotocol/protocolVersion';
const _meta = { [VERSION]: '2026-07-28', 'io.modelcontextprotocol/clientCapabilities': {} };

function connect(t, home, ...flags) {
  const { child, output, ended } = home.start('mcp', ...flags);
  t.after(() => child.kill('SIGKILL'));
  let count = 0;

  const received = () =>
    output.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  const send = (message) =>
    child.stdin.write(`${typeof message === 'string' ? message : JSON.stringify(message)}\n`);

  async function next(message) {
    const before = received().length;
    send(message);
    await until(() => received().length > before);
    return received()[before];
  }

  const request = (method, params) => next({ jsonrpc: '2.0', id: ++count, method, params });
  const call = (name, given) => request('tools/call', { name, arguments: given, _meta });
  const textOf = async (name, given) => (await call(name, given)).result.content[0].text;
  return { child, ended, received, send, next, request, call, textOf };
}

test('each version gets its own form, and a bad line costs only itself', async (t) => {
  const { home } = await askingHome(t);
  const { child, ended, received, send, next, request, call } = connect(t, home);
  const codeOf = async (response) => (await response).error.code;

  const { result } = await request('server/discover', { _meta });
  assert.deepEqual(
    [result.resultType, result.ttlMs, result.supportedVersions[0]],
    ['complete', 0, '2026-07-28'],
  );
  assert.equal(await codeOf(request('tools/list')), -32602);
  assert.equal(await codeOf(request('tools/list', { _meta: { [VERSION]: '2026-07-28' } })), -32602);
  assert.equal(
    await codeOf(request('tools/list', { _meta: { ..._meta, [VERSION]: '2030' } })),
    -32022,
  );
  assert.equal(await codeOf(request('constructor', { _meta })), -32601);
  assert.equal(await codeOf(call('absent')), -32602);
  assert.equal((await call('recall', { query: 3 })).result.isError, true);
  assert.equal(await codeOf(next('{"jsonrpc":')), -32700);
  for (const line of ['null', '[]', '{"id":1}', 'x'.repeat(2_500_000)])
    assert.equal(await codeOf(next(line)), -32600);

  const agree = async (protocolVersion) =>
    (await request('initialize', { protocolVersion })).result.protocolVersion;
  assert.equal(await agree('1999'), '2025-11-25');
  assert.equal(await agree('2025-03-26'), '2025-03-26');
  assert.deepEqual(Object.keys((await request('tools/list')).result), ['tools']);

  const notification = { jsonrpc: '2.0', method: 'notifications/initialized' };
  const batch = [notification, { jsonrpc: '2.0', id: 0, method: 'ping' }];
  assert.deepEqual(await next(batch), [{ jsonrpc: '2.0', id: 0, result: {} }]);

  const count = received().length;
  for (const message of [notification, '', { jsonrpc: '2.0', id: 5, result: {} }]) send(message);
  child.stdin.end(
    JSON.stringify({ jsonrpc: '2.0', id: 'last', method: 'tools/call', params: { name: 'mind' } }),
  );
  assert.equal((await ended).code, 0);
  assert.deepEqual(
    received()
      .slice(count)
      .map(({ id }) => id),
    ['last'],
  );
});

test('a cancelled call gets no response and frees the lock, and so does the end of input', async (t) => {
  const { home, model } = await askingHome(t);
  const { child, ended, received, send, textOf } = connect(t, home);
  const isLocked = () => withLife(home, (ctx) => ctx.store.writer() !== undefined);

  async function hang(id) {
    const count = model.requests.filter(({ json }) => json).length;
    model.instead = () => undefined;
    send({
      jsonrpc: '2.0',
      id,
      method: 'tools/call',
      params: { name: 'ask', arguments: { text: 'word1?' }, _meta },
    });
    await until(() => model.requests.filter(({ json }) => json).length > count);
  }

  await hang('first');
  assert.match(await textOf('notes'), /no notes/);
  send({ jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 'first' } });
  await until(async () => !(await isLocked()));

  model.instead = undefined;
  assert.equal(await textOf('ask', { text: 'word2?' }), 'That is word2.');
  assert.equal(await isLocked(), false);

  await hang('second');
  child.stdin.end();
  assert.equal((await ended).code, 0);
  assert.deepEqual(
    received().map(({ id }) => id),
    [1, 2],
  );
});

test("a guest gets only what is public or their own, and no client's path is followed", async (t) => {
  const { home, ask } = await askingHome(t);
  await ask(['My heron is a secret. word1?']);
  await ask(['I saw a heron too. word2?', '--as', 'bob']);
  await ask(['A heron stole my lunch. word3?', '--as', 'owner']);

  const stamp = (audience) => ({ at: new Date().toISOString(), origin: 'web', audience, from: [] });
  const each = (make) =>
    ['public', 'owner'].map((id) => ({ id, ...stamp(id), ...make(`${id} matter`) }));
  const belief = {
    wordedBy: 'e',
    confidence: 0.7,
    held: true,
    evidence: [],
    rivals: [],
    reversals: [],
    history: [],
  };
  home.write('state/beliefs.json', {
    beliefs: each((claim) => ({ claim, ...belief })),
    boilerplate: [],
  });
  home.write('state/threads.json', {
    threads: each((question) => ({ question, status: 'open', ponders: 0 })),
  });
  home.write('state/interests.json', {
    interests: each((topic) => ({ topic, strength: 1, fatigue: 0, reads: 1, links: {} })),
  });
  home.write('state/notes/2026-01-01-tides.md', '# Tides');
  home.write('state/notes/2026-01-02-debts.private.md', '# Debts');

  const guest = connect(t, home, '--as', 'owner');
  const { tools } = (await guest.request('tools/list', { _meta })).result;
  assert.deepEqual(
    tools.map(({ name }) => name),
    ['ask', 'recall', 'mind', 'notes'],
  );
  for (const name of ['day', 'follow']) assert.equal((await guest.call(name)).error.code, -32602);

  const recalled = await guest.textOf('recall', { query: 'heron' });
  assert.match(recalled, /lunch/);
  assert.doesNotMatch(recalled, /secret|saw/);
  assert.deepEqual(
    (await guest.textOf('mind', { all: true })).match(/\w+ matter/g),
    Array(3).fill('public matter'),
  );
  assert.equal(await guest.textOf('notes'), '2026-01-01-tides.md  Tides');
  for (const name of ['2026-01-02-debts.private.md', '../inbox.jsonl'])
    assert.match(await guest.textOf('notes', { name }), /no such note/);

  const owner = connect(t, home);
  assert.equal((await owner.textOf('mind')).match(/owner matter/g).length, 3);
  assert.equal(await owner.textOf('notes', { name: '2026-01-02-debts.private.md' }), '# Debts');
  for (const what of [
    home.path('plugins'),
    '~/notes',
    './x',
    'all.opml',
    `file://${home.folder}`,
  ]) {
    assert.match(await owner.textOf('follow', { what }), /Only an http/);
  }
  assert.match(await owner.textOf('follow', { what: home.folder, topic: true }), /Only an http/);
  await owner.call('follow', { what: 'docs' });
  assert.deepEqual(
    (await home.json('follow')).map(({ kind }) => kind),
    ['topic'],
  );
});
