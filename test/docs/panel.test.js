import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/home.js';
import { newborn, panelFor } from '../support/panel.js';

test('the card and route in docs/PANEL.md work as printed, behind the same guard', async (t) => {
  const home = newborn(t);
  const manual = readFileSync(join(ROOT, 'docs/PANEL.md'), 'utf8');
  const [, code, file] = /```ts\n(\/\/ (\S+)\n.*?)```/s.exec(manual);
  home.write(file, code);
  const { send } = await panelFor(t, home);

  assert.match((await send('/')).text, /id="card-kettle".*action="\/kettle"/s);
  assert.equal((await send('/kettle', { body: { tea: 'oolong' }, headers: {} })).status, 403);
  assert.equal((await send('/kettle', { body: { tea: 'oolong' } })).text, 'Asked.');
  assert.match(home.log('inbox')[0].text, /oolong/);
});
