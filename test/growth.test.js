import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { filesOf, growingHome, NO_SANDBOX, pluginWith } from './support/grown.js';
import { until } from './support/home.js';

const options = { skip: NO_SANDBOX };

test(
  'a broken plugin is repaired, approved, installed as it was gated, and shows in the story',
  options,
  async (t) => {
    const good = pluginWith();
    const { home, prompts } = await growingHome(t, [filesOf('export const = ;'), filesOf(good)]);
    await home.hh('evolve', '--request', 'learn to hum');

    const { code, stdout } = await home.hh('evolve');
    assert.deepEqual([code, /hum: offered after 1 repair/.test(stdout)], [0, true], stdout);
    assert.match(prompts('assess')[0], /<wishes>\nfrom owner: learn to hum/);
    assert.match(prompts('build')[0], /<manual>\n# Writing a plugin/);
    assert.match(prompts('repair')[0], /<failure>\nSyntax of plugin\.mjs.*SyntaxError/s);

    const [round] = (await home.json('evolve', '--list')).rounds;
    assert.deepEqual(readdirSync(home.path(`state/growth/${round.id}`)), [
      'assessment.md',
      'result-1.md',
      'task-1.md',
    ]);

    const [{ id, title, text }] = await home.json('outbox');
    assert.match(title, /daemon's full rights/);
    assert.match(text, /pages read a day: [\d.]+ -> .*\+export const name = 'hum'/s);
    assert.ok(!existsSync(home.path('state/grown')));

    await home.hh('approve', id);
    assert.equal(home.read('state/grown/hum/1/plugin.mjs'), good);
    assert.match((await home.hh('run', '--steps', '25')).stdout, /hum +Hummed a tune/);

    await home.hh('evolve', '--rollback', 'hum');
    assert.doesNotMatch((await home.hh('plugins')).stdout, /act:hum/);
  },
);

test(
  'an autonomous plugin that keeps failing in real life is rolled back by itself',
  options,
  async (t) => {
    const more = `if (!ctx.time.simulated) ctx.acts.get('hum').affordance = () => NaN;`;
    const { home } = await growingHome(t, [filesOf(pluginWith({ more }))], {
      growth: { autonomous: true },
    });

    assert.equal((await home.json('evolve')).tasks[0].outcome, 'installed');
    assert.match((await home.hh('run', '--steps', '8')).stdout, /Took back my latest "hum"/);

    const [{ running, versions }] = (await home.json('evolve', '--list')).plugins;
    assert.equal(running, undefined);
    assert.match(versions[0].rolledBack, /NaN/);
    assert.deepEqual((await home.json('status')).problems, []);
  },
);

test('a wish starts one round beside the life, which goes on answering', options, async (t) => {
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
});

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
