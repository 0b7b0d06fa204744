import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { homeFor, OFFLINE, until } from '../support/home.js';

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
  test(`a .${extension} file is loaded, reloaded and unloaded at run time, and a broken edit changes nothing`, async (t) => {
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
