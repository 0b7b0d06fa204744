// `hh mcp` with the protocol's own SDKs as clients. They come from `npm run peers`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as OlderTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { askingHome } from '../support/asking.js';
import { sentBy } from '../support/file-channel.js';
import { CLI, until } from '../support/home.js';
import { feedSite } from '../support/many-feeds.js';

const INFO = { name: 'test', version: '1' };
const negotiating = (mode) => () => new Client(INFO, { versionNegotiation: { mode } });

const CLIENTS = [
  ['the older SDK, with no daemon', () => new OlderClient(INFO), OlderTransport, false],
  [
    'a stateless client, with no daemon',
    negotiating({ pin: '2026-07-28' }),
    StdioClientTransport,
    false,
  ],
  ['a client that negotiates, beside a daemon', negotiating('auto'), StdioClientTransport, true],
];

for (const [title, create, Transport, hasDaemon] of CLIENTS) {
  test(`${title}, lists and calls every tool`, async (t) => {
    const site = await feedSite(t, { entries: 0 });
    const { home } = await askingHome(t, {}, { web: { allowHosts: [site.host], minDelayMs: 0 } });
    if (hasDaemon) {
      const { output } = home.daemon();
      await until(() => output.stdout.includes('\n\n'));
    }

    const client = create();
    const errors = [];
    client.onerror = (error) => errors.push(error);
    await client.connect(
      new Transport({
        command: process.execPath,
        args: [CLI, 'mcp'],
        env: home.env,
        stderr: 'ignore',
      }),
    );

    try {
      const calls = {
        ask: [{ text: 'Is the heron word1?' }, /^That is word1\.$/],
        recall: [{ query: 'heron' }, /Is the heron/],
        mind: [{}, /\w/],
        notes: [{}, /no notes/],
        day: [{}, /That is word1/],
        follow: [{ what: `${site.url}/feeds/0` }, /^Following the feed Feed 0/],
      };
      const { tools } = await client.listTools();
      const readOnly = tools.filter(({ annotations }) => annotations.readOnlyHint);
      assert.deepEqual(
        tools.map(({ name }) => name),
        Object.keys(calls),
      );
      assert.deepEqual(
        readOnly.map(({ name }) => name),
        ['recall', 'mind', 'notes', 'day'],
      );

      for (const [name, [given, expected]] of Object.entries(calls)) {
        const { content, isError } = await client.callTool({ name, arguments: given });
        assert.match(content[0].text, expected);
        assert.equal(isError, false);
      }

      if (!hasDaemon) assert.equal((await home.hh('run', '--steps', '1')).code, 0);
      assert.deepEqual([errors, sentBy(home)], [[], []]);
    } finally {
      await client.close();
    }
  });
}
