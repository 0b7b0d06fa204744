import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { filesOf, growingHome, NO_SANDBOX, pluginWith } from '../support/growth.js';
import { ROOT, until } from '../support/home.js';

const options = { skip: NO_SANDBOX };

test(
  'a killed round installs nothing, is listed as cut short, and leaves its wish open',
  options,
  async (t) => {
    const { home, script, prompts } = await growingHome(t, [filesOf(pluginWith())], {
      growth: { autonomous: true },
    });
    await home.hh('evolve', '--request', 'learn to hum');

    const round = home.start('evolve');
    await until(() => /gate: rehearsal/.test(round.output.stdout));
    round.child.kill('SIGKILL');
    await round.ended;
    assert.ok(!existsSync(home.path('state/grown')));
    assert.match((await home.hh('evolve', '--list')).stdout, /cut short/);

    script.plan = { tasks: [], help: [] };
    await home.hh('evolve');
    assert.match(prompts('assess')[1], /learn to hum/);
  },
);

test(
  'a broken plugin is repaired, approved, installed exactly as gated, and appears in the story',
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
  'an autonomous plugin that keeps failing outside the simulation is rolled back automatically',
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

// "reflection" was a free name in the first release, and is now also the name of a built-in plugin.
for (const name of ['hum', 'reflection']) {
  test(
    `a plugin "${name}" that the first release grew passes the gates again with its own test`,
    options,
    async (t) => {
      const { home, script } = await growingHome(t, [], { growth: { autonomous: true } });
      const frozen = join(ROOT, 'test/frozen/format-1/state/grown');
      const folder = `state/grown/${name}`;
      home.write('state/format.json', { version: 1 });
      cpSync(join(frozen, 'hum'), home.path(folder), { recursive: true });
      cpSync(join(frozen, 'index.json'), home.path('state/grown/index.json'));

      const text = home.read(`${folder}/1/plugin.mjs`).replace("name = 'hum'", `name = '${name}'`);
      home.write(`${folder}/1/plugin.mjs`, text);
      home.write('state/grown/index.json', {
        plugins: [{ ...home.doc('grown/index').plugins[0], name }],
      });

      script.plan.tasks[0].name = name;
      script.drafts = [{ files: [{ path: 'plugin.mjs', text: `// Version 2.\n${text}` }] }];

      const { tasks } = await home.json('evolve');
      assert.deepEqual(tasks, [{ name, purpose: 'To hum.', outcome: 'installed', repairs: 0 }]);
      assert.equal(
        home.read(`${folder}/2/plugin.test.mjs`),
        home.read(`${folder}/1/plugin.test.mjs`),
      );
    },
  );
}
