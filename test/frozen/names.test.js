// Every name that release 0.2.0 published must still exist. If this fails, change the code, never the
// folder. test/slow/release.test.js checks the types.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { publicNames } from '../api/public-names.js';

const RELEASED = JSON.parse(readFileSync(new URL('release-0.2.0/names.json', import.meta.url)));

test('no export, member, event, command, flag, route, setting or switch of 0.2.0 is gone', async (t) => {
  const today = await publicNames(t);

  for (const [kind, names] of Object.entries(RELEASED)) {
    const lost = names.filter((name) => !today[kind].includes(name));
    assert.deepEqual({ [kind]: lost }, { [kind]: [] });
  }
});
