// A folder of notes that a life follows.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export function vaultFor(t, notes = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hh-vault-')));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);

  function write(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }

  for (const [name, content] of Object.entries(notes)) write(name, content);
  return { folder, path, write };
}

/** Its record in following.json. A note that was written before `at` is not new. */
export const followed = (target, at = '2020-01-01T00:00:00Z') => ({
  id: 'followed1',
  at,
  kind: 'folder',
  target,
  origin: 'owner',
  audience: 'owner',
});
