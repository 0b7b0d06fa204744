import assert from 'node:assert/strict';
import { test } from 'node:test';
import { homeFor, OFFLINE } from '../support/home.js';

const plugin = (name, body, inject = ['drives', 'acts', 'story', 'life']) =>
  `export const name = '${name}';
   export const inject = ${JSON.stringify(inject)};
   export function apply(ctx) { ${body} }`;

test('each kind of bad plugin is reported with its file and cause, and the agent carries on', async (t) => {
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

  const { code, stdout, stderr } = await home.exec('dry', '--days', '2');
  assert.deepEqual([code, stdout.match(/^\d\d:\d\d {2}dream /gm).length], [0, 2]);
  for (const [name, [, cause]] of Object.entries(faults)) {
    assert.match(stderr, new RegExp(`${name}\\.mjs\\).*${cause}`));
  }
});

test('an act that keeps failing gets a cooldown', async (t) => {
  const home = homeFor(t, OFFLINE);
  const body = 'ctx.acts.define({ name: "fails", due: () => 0, run() { throw new Error("no") } })';
  home.write('plugins/fails.mjs', plugin('fails', body));

  const { acts } = await home.json('dry', '--days', '1');
  assert.ok(acts.fails < 25 && acts.idle > 5, JSON.stringify(acts));
});

test('an outside plugin can replace a built-in service', async (t) => {
  const home = homeFor(t, { ...OFFLINE, disable: ['plugin:mood'] });
  const stoic = `ctx.provide('mood', () => ({
    now: () => ({ valence: -1, arousal: 0 }), temperature: () => 0.123, affects: { get: () => true }, feel() {}, drift() {},
  }));`;
  home.write('plugins/mood.mjs', plugin('mood', stoic, []));

  assert.equal((await home.hh('run', '--steps', '3')).stderr, '');
  assert.equal(home.log('trace').findLast(({ event }) => event === 'act').temperature, 0.123);
  assert.match((await home.hh('prompt')).stdout, /few and dry/);
});

test('broken plugins are listed with their status and cause, and the agent carries on', async (t) => {
  const home = homeFor(t);
  const defining = (name, act) =>
    `export const name = '${name}', inject = ['acts']; export const apply = (ctx) => ctx.acts.define(${act});`;
  home.write('plugins/typo.mjs', defining('typo', "{ name: 'nap', drive: 'rset', run() {} }"));
  home.write('plugins/syntax.mjs', 'export const = ;');
  home.write(
    'plugins/needy.mjs',
    "export const name = 'needy', inject = ['kettle']; export function apply() {}",
  );
  home.write('plugins/twin.mjs', defining('twin', "{ name: 'idle', run() {} }"));
  home.write(
    'plugins/nan.mjs',
    defining('nan', "{ name: 'odd', drive: 'curiosity', affordance: () => NaN, run() {} }"),
  );
  home.write(
    'plugins/late.mjs',
    defining('late', "{ name: 'soon', due() { throw new Error('no clock'); }, run() {} }"),
  );

  const statuses = Object.fromEntries(
    (await home.json('plugins')).map(({ name, status }) => [name, status]),
  );
  assert.deepEqual(
    [statuses.syntax, statuses.needy, statuses.twin, statuses.life],
    ['failed', 'waiting', 'failed', 'loaded'],
  );

  const { code, stderr } = await home.hh('dry', '5');
  assert.equal(code, 0);
  for (const cause of [
    /syntax\.mjs\) failed/,
    /it lacks kettle/,
    /"idle" of twin is already defined by reflection/,
    /gave NaN/,
    /no clock/,
    /no drive\. Did you mean "rest"/,
  ]) {
    assert.match(stderr, cause);
  }
});
