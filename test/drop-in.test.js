import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { homeFor, until } from './support/home.js';

const OFFLINE = { engine: { backend: 'offline' }, web: { enabled: false } };

const plugin = (name, body, inject = ['drives', 'acts', 'story', 'life']) =>
  `export const name = '${name}';
   export const inject = ${JSON.stringify(inject)};
   export function apply(ctx) { ${body} }`;

const kettle = (version, start = 0.9) =>
  plugin(
    'kettle',
    `ctx.drives.define({ name: 'thirst', weight: 1, growth: 0, start: ${start} });
     ctx.life.whileLiving(() => {
       ctx.drives.satisfy({ thirst: 0.1 });
       ctx.story.tell('idle', '${version} on at ' + ctx.drives.level('thirst'));
       return () => ctx.story.tell('idle', '${version} off');
     });`,
  );

for (const extension of ['mjs', 'ts']) {
  test(`a .${extension} file is loaded, reloaded and unloaded while it lives, and a broken edit changes nothing`, async (t) => {
    const home = homeFor(t, OFFLINE);
    const { output } = home.daemon();
    const file = `plugins/kettle.${extension}`;
    const sees = (pattern, stream = 'stdout') => until(() => pattern.test(output[stream]));
    await sees(/wake/);

    home.write(file, kettle('one'));
    await sees(/one on at 0\.8/);
    home.write(file, kettle('two', 0.1));
    await sees(/one off.*two on at 0\.7/s);

    home.write(file, 'export const = ;');
    await sees(/kettle\.\w+\) runs as it was/, 'stderr');
    assert.doesNotMatch(output.stdout, /two off/);

    home.write(file, plugin('kettle', 'throw new Error("no water")'));
    await sees(/two off.*two on/s);
    await until(async () => /no water/.test((await home.hh('status')).stdout));

    rmSync(home.path(file));
    await sees(/two off.*two off/s);
    await until(async () => (await home.json('status')).problems.length === 0);
  });
}

test('each kind of bad plugin is named with its file and cause, and the life goes on', async (t) => {
  const act = (name, rest) => plugin(name, `ctx.acts.define({ name: '${name}', ${rest} });`);
  const faults = {
    syntax: ['export const = ;', 'Unexpected token'],
    throws: [plugin('throws', 'throw new Error("no water")'), 'no water'],
    lacks: [plugin('lacks', '', ['memry']), 'lacks memry. Did you mean "memory"'],
    twin: [plugin('throws', ''), 'name is taken'],
    stray: [plugin('stray', 'Promise.reject(new Error("lost"))'), 'unhandled: lost'],
    timer: [plugin('timer', 'setTimeout(() => { throw new Error("late") })'), 'unhandled: late'],
    nan: [act('nan', 'drive: "curiosity", affordance: () => NaN, run() {}'), 'NaN, not a number'],
    hangs: [act('hangs', 'on: "wake", run: () => new Promise(() => {})'), 'did not finish'],
    spins: [act('spins', 'due: () => 0, run: () => ({ ok: true })'), 'still due'],
    deaf: [
      plugin('deaf', 'ctx.on("act/candidates", () => new Promise(() => {}))'),
      'did not finish',
    ],
  };
  const home = homeFor(t, OFFLINE);
  for (const [name, [code]] of Object.entries(faults)) home.write(`plugins/${name}.mjs`, code);

  const { code, stdout, stderr } = await home.hh('dry', '--days', '2');
  assert.deepEqual([code, stdout.match(/^\d\d:\d\d {2}dream /gm).length], [0, 2]);
  for (const [name, [, cause]] of Object.entries(faults)) {
    assert.match(stderr, new RegExp(`${name}\\.mjs\\).*${cause}`));
  }
});

test('an act that keeps failing is rested', async (t) => {
  const home = homeFor(t, OFFLINE);
  const body = 'ctx.acts.define({ name: "fails", due: () => 0, run() { throw new Error("no") } })';
  home.write('plugins/fails.mjs', plugin('fails', body));

  const { acts } = await home.json('dry', '--days', '1');
  assert.ok(acts.fails < 25 && acts.idle > 5, JSON.stringify(acts));
});

test('there is no privileged core: an outside plugin can stand in for a built-in service', async (t) => {
  const home = homeFor(t, { ...OFFLINE, disable: ['plugin:mood'] });
  const stoic = `ctx.provide('mood', () => ({
    now: () => ({ valence: -1, arousal: 0 }), temperature: () => 0.123, affects: { get: () => true }, feel() {}, drift() {},
  }));`;
  home.write('plugins/mood.mjs', plugin('mood', stoic, []));

  assert.equal((await home.hh('run', '--steps', '3')).stderr, '');
  assert.equal(home.log('trace').findLast(({ event }) => event === 'act').temperature, 0.123);
  assert.match((await home.hh('prompt')).stdout, /few and dry/);
});
