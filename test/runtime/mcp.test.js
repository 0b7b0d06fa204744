import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { startMcpClient } from '../../dist/src/index.js';
import { startTimeOf } from '../../dist/src/lib/process.js';
import { checkArguments } from '../../dist/src/runtime/mcp/arguments.js';
import { appFor } from '../support/app.js';
import { setVariable, until } from '../support/home.js';
import { callsOf, logOf, scripted } from '../support/mcp.js';

async function clientFor(t, mode, options) {
  let client;
  t.after(() => client.close());

  const { ctx, home } = await appFor(t, {});
  const problems = [];
  const onProblem = (problem) => problems.push(problem);
  client = startMcpClient(ctx, {
    ...scripted(mode),
    cwd: home.folder,
    tools: ['add'],
    onProblem,
    ...options,
  });
  return { client, home, problems };
}

const isUp = (client) => async () => (await client.tools()).length > 0;

describe('the MCP client', { concurrency: true }, () => {
  for (const mode of ['legacy', 'stateless', 'slow-stateless', 'mute', 'brittle']) {
    test(`calls a tool on the second page of a ${mode} server`, async (t) => {
      const { client } = await clientFor(t, mode);
      await until(isUp(client));
      assert.deepEqual(await client.call('add', { title: '茶' }), {
        text: 'Added 茶',
        isError: false,
      });
    });
  }

  test('sends no unlisted or ill-formed call, and grants a server nothing but a ping', async (t) => {
    const { client, home, problems } = await clientFor(t, 'legacy', { tools: ['add', 'typo'] });

    await assert.rejects(client.call('list', {}), { code: 'refused' });
    await assert.rejects(client.call('add', { title: 1 }), { code: 'refused' });
    assert.deepEqual(callsOf(home, 'legacy'), []);
    assert.deepEqual(problems, ['The server has no tool typo.']);

    const replyTo = (id) => logOf(home, 'legacy').find((line) => line.id === id);
    assert.deepEqual([replyTo('a').result, replyTo('b').error.code], [{}, -32601]);
  });

  for (const [tool, cause] of [
    ['die', /exit code 3 \("Error: out of ink"\)/],
    ['long', /a message of over 4 MB/],
    ['chatter', /2000 messages in 10 s/],
    ['logs', /over 16 MB/],
  ]) {
    test(`ends, names and restarts a server after "${tool}"`, async (t) => {
      const { client, problems } = await clientFor(t, 'stateless', { tools: ['add', tool] });
      await assert.rejects(client.call(tool, {}), cause);
      assert.match(problems.at(-1), cause);

      await until(isUp(client));
      await client.call('add', { title: 'tea' });
      assert.equal(problems.at(-1), undefined);
    });
  }

  test('gives up on a server that never answers, is missing, or lacks its credential', async (t) => {
    for (const [options, cause] of [
      [{ timeoutMs: 200 }, /did not start in 0.2 s/],
      [{ command: './no-such-program' }, /could not be started.*ENOENT/],
      [{ env: { TOKEN: `\${NOT_SET_AT_ALL}` } }, /NOT_SET_AT_ALL is not set/],
    ]) {
      const { client } = await clientFor(t, 'silent', options);
      assert.match(await client.check('add', {}), cause);
      await client.close();
    }
  });

  test('passes on only the named credential, and keeps it out of results', async (t) => {
    setVariable(t, 'CALENDAR_LOGIN', 'correct-horse-battery');
    setVariable(t, 'OTHER_LOGIN', 'not-for-the-server');
    const env = { TOKEN: `\${CALENDAR_LOGIN}` };
    const { client, home } = await clientFor(t, 'stateless', { env, tools: ['secret'] });

    assert.doesNotMatch((await client.call('secret', {})).text, /horse/);
    const [{ env: given }] = logOf(home, 'stateless');
    assert.deepEqual([given.TOKEN, given.PATH], ['correct-horse-battery', process.env.PATH]);
    assert.ok(!given.OTHER_LOGIN && !given.CALENDAR_LOGIN);
  });

  test('ends a server that ignores SIGTERM, and its child', async (t) => {
    const { client, home } = await clientFor(t, 'stubborn');
    await until(isUp(client));
    await client.close();

    const pids = logOf(home, 'stubborn').flatMap(({ pid }) => pid ?? []);
    assert.equal(pids.length, 2);
    await until(() => pids.every((pid) => !startTimeOf(pid)));
  });
});

test("arguments are checked against a tool's schema, even one that is hostile", () => {
  const check = (schema, a) =>
    checkArguments(
      { $defs: { n: { type: 'integer', minimum: 1 } }, properties: { a: schema } },
      { a },
    );

  for (const [schema, good, bad] of [
    [{ type: ['string', 'null'] }, null, 1],
    [{ $ref: '#/$defs/n' }, 1, 0],
    [{ anyOf: [{ const: 1 }, { enum: ['x'] }] }, 'x', 2],
    [{ items: { required: ['b'] } }, [{ b: 1 }], [{}]],
    [{ additionalProperties: false }, {}, { constructor: 1 }],
    [{ pattern: '^(a+)+$' }, 'aa', `${'a'.repeat(60)}!`],
    [{}, 'short', 'x'.repeat(9000)],
  ]) {
    assert.equal(check(schema, good), undefined);
    assert.ok(check(schema, bad), JSON.stringify(schema));
  }
  assert.match(check({ $ref: '#/properties/a' }, 1), /cannot be checked/);
  assert.match(checkArguments({}, []), /JSON object/);
});
