// Agrees on a version of the protocol, stateless or with a handshake, and lists and calls tools in it.

import { setTimeout as delay } from 'node:timers/promises';
import { t } from '../../lib/translate.ts';
import { SECOND } from '../../lib/units.ts';
import { asList, asText, isRecord, valueAt } from '../../lib/validate.ts';
import type { Connection, Reply } from './connection.ts';
import type { McpResult, McpTool } from './types.ts';

export interface Session {
  tools: McpTool[];
  call(name: string, args: unknown): Promise<McpResult>;
}

const STATELESS = '2026-07-28';
/** Newest first. */
const WITH_HANDSHAKE = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'];
const CLIENT = { name: 'human-harness', version: '1' };
const META = {
  'io.modelcontextprotocol/protocolVersion': STATELESS,
  'io.modelcontextprotocol/clientCapabilities': {},
  'io.modelcontextprotocol/clientInfo': CLIENT,
};

/** An older server may never answer `server/discover`. */
const DISCOVERY_MS = 2 * SECOND;
const MAX_PAGES = 50;

const versionsIn = (reply?: Reply) =>
  asList(
    valueAt(reply, 'result', 'supportedVersions') ?? valueAt(reply, 'error', 'data', 'supported'),
  );

const isStateless = (reply?: Reply) => !reply?.error && versionsIn(reply).includes(STATELESS);

/** Resolves to what each later request must carry. */
async function negotiate({ request, notify }: Connection, discoversFirst: boolean) {
  const discover = () => request('server/discover', { _meta: META });
  const briefly = (reply: Promise<Reply>) =>
    Promise.race([reply, delay(DISCOVERY_MS, undefined, { ref: false })]);

  const discovery = discoversFirst ? discover() : undefined;
  const found = discovery && (await briefly(discovery));
  if (isStateless(found)) return { _meta: META };

  const shared = WITH_HANDSHAKE.find((version) => versionsIn(found).includes(version));
  const { result } = await request('initialize', {
    protocolVersion: shared ?? WITH_HANDSHAKE[0],
    capabilities: {},
    clientInfo: CLIENT,
  });
  if (WITH_HANDSHAKE.includes(asText(valueAt(result, 'protocolVersion')))) {
    notify('notifications/initialized');
    return {};
  }

  // A stateless server that was slow to start has refused the handshake.
  if (isStateless(await briefly(discovery ?? discover()))) return { _meta: META };
  throw new Error(t`speaks no known version of the protocol`);
}

function textOf(part: unknown): string {
  const text = valueAt(part, 'text') ?? valueAt(part, 'resource', 'text') ?? valueAt(part, 'uri');
  return typeof text === 'string' ? text : `[${asText(valueAt(part, 'type'))}]`;
}

function resultOf({ result, error }: Reply): McpResult {
  if (error) return { text: asText(valueAt(error, 'message')), isError: true };
  if (!isRecord(result)) throw new Error(t`The server answered with no result.`);
  if (result.resultType === 'input_required') {
    return { text: t`The tool wants more input, which cannot be given.`, isError: true };
  }

  const text = asList(result.content).map(textOf).join('\n\n');
  return {
    text: text || (JSON.stringify(result.structuredContent) ?? ''),
    isError: result.isError === true,
  };
}

/** Rejects with what the server did wrong. Only the tools in `allowed` are kept. */
export async function openSession(
  connection: Connection,
  allowed: readonly string[],
  discoversFirst: boolean,
): Promise<Session> {
  const common = await negotiate(connection, discoversFirst);
  const tools = new Map<string, McpTool>();
  let cursor: unknown;

  const call = async (name: string, args: unknown) =>
    resultOf(await connection.request('tools/call', { ...common, name, arguments: args }));

  for (let page = 0; page < MAX_PAGES; page++) {
    const { result } = await connection.request('tools/list', { ...common, cursor });
    if (!isRecord(result)) throw new Error(t`does not list its tools`);

    for (const { name, description, inputSchema } of asList(result.tools).filter(isRecord)) {
      if (typeof name !== 'string' || !allowed.includes(name)) continue;
      tools.set(name, { name, description: asText(description), inputSchema });
    }

    cursor = result.nextCursor;
    if (typeof cursor !== 'string') return { tools: [...tools.values()], call };
  }
  throw new Error(t`lists over ${MAX_PAGES} pages of tools`);
}
