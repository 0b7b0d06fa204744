// The `mcp` example with the protocol's reference filesystem server.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../support/home.js';
import { mcpHome } from '../support/mcp.js';

const SERVER = join(
  ROOT,
  'test/node_modules/@modelcontextprotocol/server-filesystem/dist/index.js',
);
const skip = !existsSync(SERVER) && 'it needs "npm run peers"';

test('it senses and reads through the reference server, and writes after approval', {
  skip,
}, async (t) => {
  const { home, ask, prompts, said } = await mcpHome(t, {
    files: {
      command: process.execPath,
      args: [SERVER, 'notes'],
      tools: {
        list_directory: { readOnly: true },
        read_text_file: { readOnly: true },
        write_file: {},
      },
      senses: [{ tool: 'list_directory', arguments: { path: '.' } }],
    },
  });
  home.write('notes/tides.md', 'High water is at six.');

  await ask('Read me tides.md', 'files.read_text_file', { path: 'tides.md' });
  assert.match(prompts('mcp_report')[0], /High water is at six/);
  assert.ok(home.log('episodes').some(({ text, isNews }) => isNews && text.includes('tides.md')));
  assert.match(
    await ask('Read me lost.md', 'files.read_text_file', { path: 'lost.md' }),
    /a failure/,
  );

  await ask('Write oolong in tea.md', 'files.write_file', { path: 'tea.md', content: 'oolong' });
  assert.ok(!existsSync(home.path('notes/tea.md')));
  await home.hh('approve', (await home.json('outbox'))[0].id);
  await home.exec('run', '--steps', '1');

  assert.equal(home.read('notes/tea.md'), 'oolong');
  assert.match(said().at(-1), /\(Called files\.write_file\.\)/);
});
