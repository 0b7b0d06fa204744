import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { growingHome, NO_SANDBOX, REFUSED_DRAFT } from '../../support/growth.js';
import { until } from '../../support/home.js';

const options = { skip: NO_SANDBOX };

test(
  "a round ends cleanly at its own cost limit and time limit, and the agent's allowance is untouched",
  options,
  async (t) => {
    const engine = { prices: { big: { input: 100, output: 0 } } };
    const poor = await growingHome(t, [REFUSED_DRAFT], { engine, growth: { maxUsdPerDay: 0.9 } });
    assert.match((await poor.home.json('evolve')).stopped, /growth\.maxUsdPerDay/);
    assert.equal((await poor.home.json('status')).today.usd, 0);
    assert.ok((await poor.home.json('cost')).byAct.growth.usd > 0);

    const slow = await growingHome(t, [], { growth: { maxMinutes: 0.02 } });
    slow.script.assess = undefined;
    assert.match((await slow.home.json('evolve')).stopped, /growth\.maxMinutes/);
  },
);

test(
  'a wish starts one round in its own process, and the agent keeps answering',
  options,
  async (t) => {
    const { home, script, prompts } = await growingHome(t, [], {
      growth: { enabled: true },
      disable: ['act:idle', 'act:ponder', 'act:journal', 'act:reach_out'],
    });
    let release;
    const held = new Promise((resolve) => (release = resolve));
    script.plan = () => held.then(() => ({ tasks: [], help: [] }));

    await home.hh('evolve', '--request', 'anything');
    assert.doesNotMatch((await home.hh('dry', '--days', '2')).stdout, /grow/);
    assert.equal((await home.hh('run', '--steps', '12')).stdout.match(/\d {2}grow /g).length, 1);
    await until(() => prompts('plan').length === 1);

    assert.match((await home.hh('evolve')).stderr, /in use by "hh evolve"/);
    await home.hh('say', 'hello');
    assert.match((await home.hh('run', '--steps', '1')).stdout, /Hello yourself/);

    release();
    await until(() => /found nothing to change/.test(home.read('state/story.jsonl')));
    await until(() => !existsSync(home.path('state/lock')));
  },
);

test(
  'a request for help carries its patch, changes nothing, and is withdrawn when mistaken',
  options,
  async (t) => {
    const { home, script } = await growingHome(t, []);
    home.write('persona/persona.json', { name: 'Test' });
    home.write('persona/identity.md', 'I am terse.\nI like maps.\n');
    const help = [
      { file: 'identity.md', find: 'terse', replace: 'brief', why: 'Terse reads as rude.' },
    ];
    script.plan = { tasks: [], help };

    await home.hh('evolve');
    const [{ id, text }] = await home.json('outbox');
    assert.match(
      text,
      /--- a\/persona\/identity\.md\n.*\n@@ -1,2 \+1,2 @@\n-I am terse\.\n\+I am brief\.\n I like/,
    );
    assert.match(home.read('persona/identity.md'), /terse/);

    script.assess = { assessment: 'Fine.', mistaken: id, why: 'Nobody minded.' };
    await home.hh('evolve');
    assert.deepEqual(await home.json('outbox'), []);
    assert.match(home.read('state/story.jsonl'), /Took back a request for help\. Nobody minded/);
  },
);
