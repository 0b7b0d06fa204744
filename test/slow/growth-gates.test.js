import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { failuresOf, filesOf, growingHome, NO_SANDBOX, pluginWith } from '../support/growth.js';

const options = { skip: NO_SANDBOX };

test(
  'the first gates reject a plugin that leaks, breaks the rules, has empty tests or fakes a result',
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
  'the rehearsal rejects a plugin that passes its tests but prevents sleep, crowds out reading or spoils answers',
  options,
  async (t) => {
    const sleepless = pluginWith({ more: "ctx.on('life/sleep', () => ctx.clock.wakeEarly());" });
    const greedy = pluginWith({ weight: 9, satisfies: 0 });
    const rule = "ctx.voice.rules.define({ name: 'no', broken: () => true, instead: 'No.' });";
    const ruleBreaker = pluginWith({ more: rule }).replace("'config'", "'voice'");
    const { failures } = await failuresOf(
      t,
      [sleepless, greedy, ruleBreaker].map((code) => filesOf(code)),
    );

    assert.match(failures[0], /^Rehearsal:.*hours of quiet at night/s);
    assert.match(failures[1], /^Rehearsal:.*pages read a day.*crowds out/s);
    assert.match(failures[2], /^Rehearsal:.*answers that broke a rule/s);
  },
);

test('a model that approves everything installs nothing', options, async (t) => {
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
