// A copy of the frozen home in format 1, with a message and a request that still wait.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { answeredIds, withLife } from './file-channel.js';
import { OFFLINE, OUTSIDE, ROOT } from './home.js';

const AT = '2025-03-05T10:05:00+00:00';

export const append = (home, name, record) =>
  appendFileSync(home.path(`state/${name}.jsonl`), `${JSON.stringify(record)}\n`);

export function fillWithOldLife(home) {
  cpSync(join(ROOT, 'test/frozen/format-1'), home.folder, { recursive: true });
  home.write('config.json', { ...OFFLINE, disable: OUTSIDE });
  append(home, 'inbox', { id: 'waits', at: AT, from: 'owner', text: 'Still there?' });
  append(home, 'requests', { id: 'asks', at: AT, name: 'reject', args: { id: '97393e5ed96a' } });
  return home;
}

const servedIds = (home) =>
  home.log('trace').flatMap(({ event, id }) => (event === 'request' ? id : []));

/** Starts the life, and asserts that it does what waited, and nothing a second time. */
export async function assertCarriesOn(home) {
  const waiting = await withLife(home, async (ctx) => {
    ctx.store.claim();
    await ctx.requests.serve();
    return ctx.conversation.waiting().map(({ id }) => id);
  });
  const served = servedIds(home);

  assert.deepEqual(waiting, answeredIds(home).includes('waits') ? [] : ['waits']);
  assert.deepEqual([served.at(-1), new Set(served).size], ['asks', served.length]);
  assert.deepEqual([home.doc('format'), home.log('requests')], [{ version: 2 }, []]);
}
