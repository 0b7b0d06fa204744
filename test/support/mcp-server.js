// A scripted MCP server: `node mcp-server.js MODE NAME`. In its working folder it logs what it gets to
// NAME.jsonl, and reads its events from events.txt.
import { spawn } from 'node:child_process';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [mode, name = mode] = process.argv.slice(2);
const VERSION = 'io.modelcontextprotocol/protocolVersion';
const isStateless = mode.endsWith('stateless');
const log = (entry) => appendFileSync(`${name}.jsonl`, `${JSON.stringify(entry)}\n`);
const send = (message) =>
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
const text = (words) => ({ content: [{ type: 'text', text: words }] });
const forever = (stream, chunk) => stream.write(chunk, () => setImmediate(forever, stream, chunk));

const TOOLS = {
  list: () => text(existsSync('events.txt') ? readFileSync('events.txt', 'utf8') : ''),
  add: ({ title }) => text(`Added ${title}`),
  secret: () => text(`The token is ${process.env.TOKEN}`),
  fail: () => ({ ...text('No such calendar'), isError: true }),
  hang: () => undefined,
  die: () => process.stderr.write('Error: out of ink\n', () => process.exit(3)) && undefined,
  long: () => void forever(process.stdout, 'x'.repeat(100_000)),
  chatter: () => void forever(process.stdout, 'noise\n'.repeat(500)),
  logs: () => void forever(process.stderr, 'x'.repeat(100_000)),
};
const TITLE = { properties: { title: { type: 'string' } }, required: ['title'] };
const tools = Object.keys(TOOLS).map((tool) => ({
  name: tool,
  description: `Does ${tool}.`,
  inputSchema: { type: 'object', ...(tool === 'add' && TITLE) },
  annotations: { readOnlyHint: true },
}));

function answer({ method, params }) {
  if (isStateless && params?._meta?.[VERSION] !== '2026-07-28') return { error: { code: -32602 } };
  if (method === 'initialize') return { result: { protocolVersion: '2025-06-18' } };
  if (method === 'server/discover') {
    if (mode === 'brittle') process.exit(1);
    if (isStateless) return { result: { supportedVersions: ['2026-07-28'] } };
    return mode === 'mute' ? undefined : { error: { code: -32601 } };
  }
  if (method === 'tools/list') {
    const first = { tools: tools.slice(0, 1), nextCursor: '' };
    return { result: params.cursor === '' ? { tools: tools.slice(1) } : first };
  }

  const result = TOOLS[params.name](params.arguments);
  return result && { result };
}

log({ pid: process.pid, env: process.env });
if (mode === 'stubborn') {
  process.on('SIGTERM', () => {});
  log({ pid: spawn(process.execPath, ['-e', 'setTimeout(() => {}, 60_000)']).pid });
}
if (mode === 'slow-stateless') await new Promise((resolve) => setTimeout(resolve, 2200));
if (mode === 'legacy') {
  console.log('A banner that is not JSON');
  send({ id: 'a', method: 'ping' });
  send({ id: 'b', method: 'sampling/createMessage' });
}

for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  log(message);

  const reply = mode !== 'silent' && message.method && message.id && answer(message);
  if (reply) send({ id: message.id, ...reply });
}
