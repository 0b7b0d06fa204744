import assert from 'node:assert/strict';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { assertAnsweredOnce, exchange, homeAfterReply, withLife } from '../support/file-channel.js';

const DAMAGE = {
  'is cut short': '{"phase": "awa',
  'is empty': '',
  'is a list': '[1, 2]',
  'has the wrong shape': '{"phase": "awake", "recentActs": 7}',
  'is emptied': '{}',
};

const setAside = (home) =>
  readdirSync(home.path('state/damaged')).map((name) => home.read(`state/damaged/${name}`));

const wakeCount = (home) => home.log('story').filter(({ kind }) => kind === 'wake').length;

const problemsOf = async (home) =>
  (await home.json('status')).problems.map(({ message }) => message).join('\n');

for (const [how, text] of Object.entries(DAMAGE)) {
  test(`a self.json that ${how} is set aside, and the same agent carries on`, async (t) => {
    const home = await homeAfterReply(t);
    const { since } = home.doc('self');
    home.write('state/self.json', text);

    const { code, stderr } = await home.hh('run', '--steps', '1');
    assert.equal(code, 0);
    assert.match(stderr, /self\.json was damaged, and is kept as .*Its last good copy is used/);
    assert.deepEqual([setAside(home), home.doc('self').since, wakeCount(home)], [[text], since, 1]);
    assert.match(await problemsOf(home), /self\.json was damaged/);
  });
}

test('status and doctor report damage, and do not repair it', async (t) => {
  const home = await homeAfterReply(t);
  home.write('state/self.json', '{"pha');

  assert.match(await problemsOf(home), /self\.json is damaged.*last good copy is used/);
  assert.equal((await home.json('status')).phase, 'awake');

  const { code, stdout } = await home.hh('doctor');
  assert.equal(code, 1);
  assert.match(stdout, /self\.json\s+is\s+damaged/);
  assert.equal(home.read('state/self.json'), '{"pha');
});

test('any document may be damaged, with or without a last good copy', async (t) => {
  const home = await homeAfterReply(t);
  await withLife(home, (ctx) => ctx.life.runSteps(12));
  const names = readdirSync(home.path('state/last-good')).filter((name) => name.endsWith('.json'));
  assert.ok(names.includes('answered.json') && names.includes('self.json'));

  for (const hasCopy of [true, false]) {
    for (const name of names) {
      const text = `not ${name}, ${hasCopy}`;
      home.write(`state/${name}`, text);
      if (!hasCopy) rmSync(home.path(`state/last-good/${name}`));

      const problems = await withLife(home, async (ctx) => {
        await exchange(ctx, 'Still there?');
        return Object.keys(ctx.health.problems());
      });
      assert.equal(problems.length, 1, `${problems}`);
      assert.match(problems[0], hasCopy ? /last good copy is used/ : /starts afresh/);
      assert.ok(setAside(home).includes(text), name);
      assertAnsweredOnce(home);
    }
  }
});

test('a missing document is restored from its last good copy, unless that is missing too', async (t) => {
  const home = await homeAfterReply(t);
  const { people } = home.doc('people');
  rmSync(home.path('state/people.json'));

  assert.match((await home.hh('doctor')).stdout, /people\.json\s+has\s+gone\s+missing/);
  assert.match((await home.hh('backup')).stderr, /has gone missing.*\n.*keep an earlier one/);
  await withLife(home, (ctx) => ctx.life.runSteps(0));
  assert.deepEqual(home.doc('people').people, people);

  for (const name of ['people.json', 'last-good/people.json']) rmSync(home.path(`state/${name}`));
  assert.deepEqual(await withLife(home, (ctx) => ctx.store.verify()), []);
});

test('a document that the store removes stays removed', async (t) => {
  const home = await homeAfterReply(t);
  await withLife(home, ({ store }) => {
    store.doc('plugins/tea.json', {}).touch();
    store.commit();
    store.write('plugins/tea.json', undefined);
  });

  assert.equal(existsSync(home.path('state/last-good/plugins/tea.json')), false);
});

test('messages and requests are still seen after a mailbox is truncated', async (t) => {
  const home = await homeAfterReply(t);
  await home.hh('approve', 'first');
  home.write('state/inbox.jsonl', home.read('state/inbox.jsonl').slice(0, 20));
  rmSync(home.path('state/requests.jsonl'));

  for (const text of ['One.', 'Two.']) await home.hh('say', text);
  assert.equal((await home.json('status')).unread, 2);
  assert.match((await home.hh('approve', 'other')).stderr, /No waiting draft/);
});

test('deleting the inbox while messages wait hides no later message', async (t) => {
  await withLife(await homeAfterReply(t), async ({ conversation, store }) => {
    conversation.hear({ from: 'owner', text: 'One.' });
    conversation.waiting();
    rmSync(`${store.folder}/inbox.jsonl`);
    conversation.waiting();

    conversation.hear({ from: 'owner', text: 'Two.' });
    assert.deepEqual(
      conversation.waiting().map(({ text }) => text),
      ['One.', 'Two.'],
    );
  });
});

test('a last good copy that is one commit old does not cause a second answer', async (t) => {
  const home = await homeAfterReply(t);
  const behind = home.read('state/answered.json');
  await withLife(home, (ctx) => exchange(ctx, 'Again.'));

  home.write('state/last-good/answered.json', behind);
  home.write('state/answered.json', '');
  await withLife(home, (ctx) => exchange(ctx, 'And again.'));
  assertAnsweredOnce(home);
});

test('a served request is not run again when self.json is lost', async (t) => {
  const home = await homeAfterReply(t);
  await home.hh('approve', 'first');
  home.write('state/self.json', '');
  rmSync(home.path('state/last-good/self.json'));
  await home.hh('approve', 'second');

  assert.equal(home.log('trace').filter(({ event }) => event === 'request').length, 2);
  assert.deepEqual(home.log('requests'), []);
});

test('when the last answered line is gone, a message from a slow clock is answered, and no other', async (t) => {
  const home = await homeAfterReply(t);
  await withLife(home, (ctx) => exchange(ctx, 'Again.'));
  const [first] = home.log('inbox');
  const late = { id: 'late', at: '2001-01-01T00:00:00Z', from: 'owner', text: 'Late.' };
  home.write(
    'state/inbox.jsonl',
    [first, late].map((line) => `${JSON.stringify(line)}\n`).join(''),
  );

  assert.deepEqual(await withLife(home, (ctx) => ctx.conversation.waiting()), [late]);
});

test('a file damaged while the agent runs is set aside before it is written again', async (t) => {
  const home = await homeAfterReply(t);
  const damage = ['{"pha', '{}', '{"recentActs": 7}'];

  await withLife(home, async (ctx) => {
    await ctx.life.runSteps(0);
    for (const text of damage) {
      ctx.store.commit();
      home.write('state/self.json', text);
      await exchange(ctx, 'Are you well?');
    }
  });

  assert.deepEqual([setAside(home), wakeCount(home)], [damage, 1]);
  assert.match(await problemsOf(home), /self\.json was damaged/);
  assertAnsweredOnce(home);
});

test('a damaged commit plan is set aside too', async (t) => {
  const home = await homeAfterReply(t);

  for (const text of ['{"repl', '{}']) {
    home.write('state/commit.json', text);
    await withLife(home, (ctx) => exchange(ctx, 'Still there?'));
  }
  assert.deepEqual(setAside(home), ['{"repl', '{}']);
  assertAnsweredOnce(home);
});

test("every file in the state is private to the owner's account", async (t) => {
  const home = await homeAfterReply(t);
  await home.hh('say', 'Hello again.');
  await home.hh('approve', 'nothing');
  rmSync(home.path('state/self.json'));
  home.write('state/self.json', 'damaged by an editor, which left it open to all');
  await home.hh('run', '--steps', '12');

  const names = ['.', ...readdirSync(home.path('state'), { recursive: true })];
  assert.ok(names.includes('damaged') && names.includes('ledger.jsonl'));

  for (const name of names) {
    const stats = statSync(home.path(`state/${name}`));
    assert.equal(stats.mode & 0o777, stats.isDirectory() ? 0o700 : 0o600, name);
  }
});
