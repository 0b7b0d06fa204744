import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FAULTS, withLife } from '../support/file-channel.js';
import { assertCarriesOn, fillWithOldLife } from '../support/format-1.js';
import { homeFor } from '../support/home.js';

test('a migration that is killed at any write is finished by the next start', async (t) => {
  let point = 1;

  for (let isMigrated = false; !isMigrated; point++) {
    const home = fillWithOldLife(homeFor(t));
    const answered = home.read('state/answered.json');

    Object.assign(home.env, FAULTS, { DIE_AT: point, TEAR: point % 2 ? 'yes' : '' });
    assert.equal((await home.hh('run', '--steps', '1')).code, null);
    delete home.env.NODE_OPTIONS;
    isMigrated = home.log('trace').some(({ id }) => id === 'asks');

    assert.equal((await home.json('status')).unread, 1, `killed at write ${point}`);
    await assertCarriesOn(home);
    await withLife(home, (ctx) => ctx.life.runSteps(0));
    assert.equal(home.read('state/earlier-formats/1/answered.json'), answered);
    assert.deepEqual((await home.json('status')).problems, []);
  }

  assert.ok(point > 20, `only ${point} writes were seen`);
  t.diagnostic(`killed at ${point - 1} write points`);
});
