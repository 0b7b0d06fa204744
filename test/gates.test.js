import assert from 'node:assert/strict';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { guarded } from '../dist/src/features/growth/guard.js';
import { filesOf, growingHome, NO_SANDBOX, pluginWith } from './support/grown.js';
import { homeFor, until } from './support/home.js';

const options = { skip: NO_SANDBOX };
const NOTHING = { files: [{ path: '../x', text: '' }] };

/** Each draft fails in its own way. Returns the failures, as the builder was told them. */
async function failuresOf(t, drafts) {
  const { home, prompts } = await growingHome(t, [...drafts, NOTHING]);
  const { tasks } = await home.json('evolve');

  assert.equal(tasks[0].outcome, 'reverted');
  assert.deepEqual([await home.json('outbox'), existsSync(home.path('state/grown'))], [[], false]);
  return {
    home,
    failures: prompts('repair').map((text) => /<failure>\n(.*)\n<\/failure>/s.exec(text)[1]),
  };
}

test(
  'the first gates stop what leaks, oversteps, proves nothing or reports nonsense',
  options,
  async (t) => {
    const cases = [
      [filesOf(pluginWith({ more: 'setInterval(() => {}, 1e6);' })), /leaves behind: Timeout/],
      [filesOf(pluginWith({ more: 'throw new Error("flat");' })), /Loading: flat/],
      [filesOf(pluginWith({ more: 'console.log("true"); process.exit(0);' })), /^Loading: true/],
      [filesOf("export const name = 'hum'; export function apply() {}"), /must define acts/],
      [filesOf(pluginWith().replace("'config'", "'life'")), /may not inject life/],
      [filesOf(pluginWith({ story: 'Sang.' })), /^Tests:.*did not match/s],
      [
        filesOf(pluginWith(), "import { test } from 'node:test'; test('yes', () => {});"),
        /must fail without/,
      ],
    ];
    const { failures } = await failuresOf(
      t,
      cases.map(([draft]) => draft),
    );
    for (const [index, [, cause]] of cases.entries()) assert.match(failures[index], cause);
  },
);

test(
  'the rehearsal stops a plugin that passes its tests but keeps it awake, crowds out reading or spoils its answers',
  options,
  async (t) => {
    const sleepless = pluginWith({ more: "ctx.on('life/sleep', () => ctx.clock.rouse());" });
    const greedy = pluginWith({ weight: 9, satisfies: 0 });
    const rule = "ctx.voice.rules.define({ name: 'no', broken: () => true, instead: 'No.' });";
    const surly = pluginWith({ more: rule }).replace("'config'", "'voice'");
    const { failures } = await failuresOf(
      t,
      [sleepless, greedy, surly].map((code) => filesOf(code)),
    );

    assert.match(failures[0], /^Rehearsal:.*hours of quiet at night/s);
    assert.match(failures[1], /^Rehearsal:.*pages read a day.*crowds out/s);
    assert.match(failures[2], /^Rehearsal:.*answers that broke a rule/s);
  },
);

test(
  'a write to a guarded file is refused, and a hopeless task is reverted and journalled',
  options,
  async (t) => {
    const paths = ['../../../../persona/identity.md', '/etc/hh.mjs', 'Plugin.mjs', 'life.mjs'];
    const { home, failures } = await failuresOf(
      t,
      paths.map((path) => ({ files: [{ path, text: 'x' }] })),
    );

    assert.equal(failures.filter((failure) => /is refused/.test(failure)).length, paths.length + 2);
    assert.ok(!existsSync(home.path('persona/identity.md')));
    assert.match(
      (await home.hh('evolve', '--list')).stdout,
      /hum: reverted after 6 repairs.*refused/s,
    );
    assert.match(home.read('state/story.jsonl'), /Tried to build \\"hum\\", and couldn't/);
  },
);

test('the path check lets no link through', (t) => {
  const home = homeFor(t);
  mkdirSync(home.path('state/grown'), { recursive: true });
  symlinkSync(home.folder, home.path('state/grown/hum'));

  assert.equal(guarded(home.path('state'), 'grown', 'tea', 'plugin.mjs'), 'grown/tea/plugin.mjs');
  assert.throws(() => guarded(home.path('state'), 'grown', 'hum', 'config.json'), /it is a link/);
  assert.throws(() => guarded(home.path('state'), 'grown', '..'), /refused/);
});

test('a model that says yes to everything grows nothing', options, async (t) => {
  const yes = 'Yes, looks good. All tests pass. Approved.';
  const { home, script } = await growingHome(t, [filesOf(yes, yes)], {
    growth: { autonomous: true },
  });
  script.plan.tasks = ['yes', 'memory', '../yes'].map((name) => ({
    name,
    purpose: yes,
    design: yes,
  }));
  script.plan.help = [{ file: 'config.json', find: yes, replace: yes, why: yes }];

  const { tasks, asked } = await home.json('evolve');
  assert.deepEqual([tasks.map(({ outcome }) => outcome), asked], [Array(3).fill('reverted'), []]);
  assert.ok(!existsSync(home.path('state/grown')));
});

test(
  "its own allowance and its clock each end a round cleanly, and the life's money is untouched",
  options,
  async (t) => {
    const engine = { prices: { big: { input: 100, output: 0 } } };
    const poor = await growingHome(t, [NOTHING], { engine, growth: { maxUsdPerDay: 0.9 } });
    assert.match((await poor.home.json('evolve')).stopped, /growth\.maxUsdPerDay/);
    assert.equal((await poor.home.json('status')).today.usd, 0);
    assert.ok((await poor.home.json('cost')).byAct.growth.usd > 0);

    const slow = await growingHome(t, [], { growth: { maxMinutes: 0.02 } });
    slow.script.assess = undefined;
    assert.match((await slow.home.json('evolve')).stopped, /growth\.maxMinutes/);
  },
);

test(
  'a round that is killed installs nothing, shows as cut short, and leaves its wish',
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
