import assert from 'node:assert/strict';
import { test } from 'node:test';
import { approveDraft, growingHome, NO_SANDBOX, planOf } from '../../support/growth.js';
import { ANSWERS, serve } from '../../support/servers.js';

const options = { skip: NO_SANDBOX };
const NOTHING = { tasks: [], help: [] };
const SKILL = { description: 'How to greet.', body: 'Mention the weather.' };

/** A repository with two issues by a stranger, which also keeps those that are filed. */
async function homeWithIssues(t) {
  const issues = [1, 2].map((number) => ({
    number,
    title: `Wish ${number}`,
    body: null,
    user: { login: 'ada' },
  }));
  const github = await serve(t, ({ method, url, json }) => {
    if (method === 'POST' && url.endsWith('/issues'))
      issues.push({ ...json, number: 3, user: { login: 'me' } });
    return { body: method === 'GET' ? issues : issues.at(-1) };
  });

  const plugins = {
    'github-issues': { repo: 'me/wren', baseUrl: github.url, answers: true, public: true },
  };
  const growing = await growingHome(t, [], { plugins });
  growing.home.env.GITHUB_TOKEN = 'a-token-for-the-test';

  const writes = () =>
    github.requests
      .filter(({ method }) => method !== 'GET')
      .map(({ method, url, json }) => [`${method} ${url}`, json]);
  return { ...growing, writes };
}

test("a wish in talk is the owner's alone, and goes when its message is forgotten", async (t) => {
  const { home, script } = await growingHome(t, []);
  script.reply = {
    ...ANSWERS.reply,
    intends: [{ kind: 'wish', about: 'to whistle', url: '', when: '' }],
  };

  assert.match(
    (await home.hh('ask', '--as', 'ada', 'I wish you could whistle')).stdout,
    /Only my owner/,
  );
  await home.hh('ask', 'I wish you could whistle');
  await home.hh('run', '--steps', '3');

  const [wish, other] = home.log('growth/wishes');
  assert.deepEqual([wish.by, wish.isPublic, other], ['owner', undefined, undefined]);
  await home.hh('forget', home.log('inbox').at(-1).id);
  assert.deepEqual(home.log('growth/wishes'), []);
});

test(
  'a round takes a wish from talk before any step has, and says that it is closed',
  options,
  async (t) => {
    const { home, script, prompts } = await growingHome(t, []);
    script.plan = { ...NOTHING, declined: [{ wish: '1', why: 'I have no lips.' }] };
    script.reply = {
      ...ANSWERS.reply,
      intends: [{ kind: 'wish', about: 'to whistle', url: '', when: '' }],
    };

    await home.hh('ask', 'I wish you could whistle');
    assert.match(
      (await home.hh('evolve')).stdout,
      /turned a wish down\. I have no lips.*considered once/s,
    );
    assert.match(prompts('assess')[0], /from owner: to whistle/);
    assert.deepEqual(await home.json('intentions'), []);
  },
);

test('an open wish is listed, and can be taken back by its id', async (t) => {
  const { home } = await growingHome(t, []);
  await home.hh('evolve', '--request', 'learn to whistle');

  const [, id] = /(\S+) +learn to whistle/.exec((await home.hh('evolve', '--list')).stdout);
  assert.equal((await home.hh('forget', id)).code, 0);
  assert.deepEqual((await home.json('evolve', '--list')).wishes, []);
});

test('--if-wished fails if the issues cannot be read', async (t) => {
  const github = await serve(t, () => ({ status: 404 }));
  const plugins = { 'github-issues': { repo: 'me/wren', baseUrl: github.url } };
  const { home } = await growingHome(t, [], { plugins });

  const { code, stderr } = await home.hh('evolve', '--if-wished');
  assert.equal(code, 2);
  assert.match(stderr, /github-issues could not be read/);
});

test(
  'a round is public only if nothing private went into it, and a later one sees nothing of a private one',
  options,
  async (t) => {
    const { home, script, prompts } = await growingHome(t, [], {
      web: { enabled: false, blocklist: ['zebra.example'] },
    });
    await home.hh('evolve', '--request', 'something about zebras');
    script.plan = planOf({ name: 'zebra', kind: 'skill' });
    const first = await home.json('evolve');

    script.plan = NOTHING;
    const second = await home.json('evolve');
    assert.deepEqual([first.isPublic, second.isPublic], [false, true]);
    assert.match(prompts('plan')[0], /zebra\.example/);
    assert.doesNotMatch(prompts('assess')[1] + prompts('plan')[1], /zebra/);
  },
);

test(
  'an issue is answered as taken up or turned down, once the owner approves',
  options,
  async (t) => {
    const { home, script, writes } = await homeWithIssues(t);
    const declined = [{ wish: '2', why: 'Ask @bob instead.' }];
    script.plan = planOf(
      { name: 'greeting', kind: 'skill', act: 'reply', wish: '1' },
      { declined },
    );
    script['build-skill'] = SKILL;

    await home.hh('evolve');
    assert.deepEqual(writes(), []);

    const posts = (await home.json('outbox')).filter(({ kind }) => kind === 'post');
    for (const { id } of posts.toSorted((a, b) => a.title.localeCompare(b.title)))
      await home.hh('approve', id);

    const [[first, took], [second, refused]] = writes();
    assert.deepEqual(
      [first, second],
      [1, 2].map((n) => `POST /repos/me/wren/issues/${n}/comments`),
    );
    assert.match(took.body, /^I took this up\..*To do better/s);
    assert.match(refused.body, /not taking it up\.\n\nAsk @\u200bbob instead/);
  },
);

test("an answer from a private round has none of the model's words", options, async (t) => {
  const { home, script } = await homeWithIssues(t);
  await home.hh('evolve', '--request', 'something about zebras');
  script.plan = {
    ...NOTHING,
    declined: [2, 3].map((wish) => ({ wish: `${wish}`, why: 'Zebras first.' })),
  };

  await home.hh('evolve');
  const texts = (await home.json('outbox')).map(({ text }) => text);
  assert.deepEqual(
    texts.map((text) => /zebra/i.test(text)),
    [false, false],
  );
});

test(
  'a request for help is filed as an issue, is no wish, and is closed when it was mistaken',
  options,
  async (t) => {
    const { home, script, prompts, writes } = await homeWithIssues(t);
    home.write('persona/persona.json', { name: 'Test' });
    home.write('persona/identity.md', 'I am terse.\nI keep zebras.\n');
    script.plan = NOTHING;
    await home.hh('evolve');
    for (const { id } of await home.json('outbox')) await home.hh('reject', id);

    script.plan = {
      tasks: [],
      help: [{ file: 'identity.md', find: 'terse', replace: 'brief', why: 'It reads as rude.' }],
    };
    await home.hh('evolve');
    await approveDraft(home, 'post');
    const help = await approveDraft(home, 'help-wanted');

    script.plan = NOTHING;
    script.assess = { assessment: 'Fine.', mistaken: help.id, why: 'Nobody minded.' };
    await home.hh('evolve');
    await approveDraft(home, 'post');

    const [[, opened], ...closing] = writes();
    assert.match(opened.title, /^Help wanted: a change to identity\.md/);
    assert.doesNotMatch(opened.body, /zebras/);
    assert.doesNotMatch(prompts('assess')[2], /<wishes>/);
    assert.deepEqual(closing, [
      ['PATCH /repos/me/wren/issues/3', { state: 'closed', state_reason: 'not_planned' }],
      ['POST /repos/me/wren/issues/3/comments', { body: 'Nobody minded.' }],
    ]);
  },
);
