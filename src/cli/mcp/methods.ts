// The methods of MCP, in the versions with a handshake and in the stateless one.
import { createRequire } from 'node:module';
import { messageOf } from '../../lib/fault.ts';
import { PACKAGE_ROOT } from '../../lib/package.ts';
import { cut, plain } from '../../lib/text.ts';
import { isRecord, validate, valueAt } from '../../lib/validate.ts';
import { ERRORS, type Handler, RpcError } from './rpc.ts';
import type { Tool } from './tools.ts';

const STATELESS = '2026-07-28';
/** Newest first. */
const WITH_HANDSHAKE = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'] as const;
const SUPPORTED: string[] = [STATELESS, ...WITH_HANDSHAKE];
const WITH_BATCHES = '2025-03-26';
/** From this version on, wrong arguments are a failed call and no protocol error. */
const ARGUMENTS_FAIL_CALL = '2025-11-25';

const META = {
  version: 'io.modelcontextprotocol/protocolVersion',
  capabilities: 'io.modelcontextprotocol/clientCapabilities',
  server: 'io.modelcontextprotocol/serverInfo',
};
const UNSUPPORTED_VERSION = -32022;
const NOT_CACHED = { ttlMs: 0, cacheScope: 'private' };
const MAX_RESULT_LENGTH = 100_000;

type Params = Record<string, unknown>;
type Method = (params: Params, version: string, signal: AbortSignal) => object | Promise<object>;

const textResult = (text: string, isError: boolean) => ({
  content: [{ type: 'text', text: cut(plain(text), MAX_RESULT_LENGTH) }],
  isError,
});

export function createHandler(tools: readonly Tool[], instructions: string): Handler {
  const { name, version } = createRequire(import.meta.url)(`${PACKAGE_ROOT}/package.json`);
  const serverInfo = { name, version };
  const offer = { capabilities: { tools: {} }, instructions };
  let agreed: string | undefined;

  function initialize({ protocolVersion }: Params) {
    agreed = WITH_HANDSHAKE.find((known) => known === protocolVersion) ?? WITH_HANDSHAKE[0];
    return { protocolVersion: agreed, serverInfo, ...offer };
  }

  /** The version that a request names, or else that of the handshake. */
  function versionOf({ _meta: meta }: Params): string {
    const requested = valueAt(meta, META.version);
    if (requested === undefined && agreed) return agreed;

    if (typeof requested === 'string' && !SUPPORTED.includes(requested)) {
      const data = { supported: SUPPORTED, requested };
      throw new RpcError(UNSUPPORTED_VERSION, 'Unsupported protocol version', data);
    }
    if (typeof requested === 'string' && isRecord(valueAt(meta, META.capabilities)))
      return requested;

    const fix = `Send "initialize" first, or put "${META.version}" and "${META.capabilities}" in _meta.`;
    throw new RpcError(ERRORS.params, fix);
  }

  const listTools: Method = ({ cursor }, version) => {
    if (cursor !== undefined) throw new RpcError(ERRORS.params, 'There is only one page.');

    const listed = tools.map(({ run: _, ...described }) => described);
    return { tools: listed, ...(version === STATELESS && NOT_CACHED) };
  };

  const callTool: Method = async (params, version, signal) => {
    const tool = tools.find((one) => one.name === params.name);
    if (!tool)
      throw new RpcError(
        ERRORS.params,
        `Unknown tool: ${cut(JSON.stringify(params.name ?? ''), 80)}`,
      );

    const { value, errors, warnings } = validate(tool.inputSchema, params.arguments ?? {});
    const flaws = [...errors, ...warnings()].join('\n');
    if (flaws && version < ARGUMENTS_FAIL_CALL) throw new RpcError(ERRORS.params, flaws);
    if (flaws) return textResult(flaws, true);

    try {
      return textResult(await tool.run(value, signal), false);
    } catch (error) {
      return textResult(messageOf(error), true);
    }
  };

  const methods = new Map<string, Method>([
    ['server/discover', () => ({ supportedVersions: SUPPORTED, ...offer, ...NOT_CACHED })],
    ['tools/list', listTools],
    ['tools/call', callTool],
  ]);

  return {
    takesBatches: () => agreed === WITH_BATCHES,

    async handle(name, params, signal) {
      if (name === 'initialize') return initialize(params);
      if (name === 'ping' && valueAt(params._meta, META.version) !== STATELESS) return {};

      const method = methods.get(name);
      if (!method) throw new RpcError(ERRORS.method, `Unknown method: ${cut(name, 80)}`);

      const version = versionOf(params);
      const result = await method(params, version, signal);
      if (version !== STATELESS) return result;
      return { ...result, resultType: 'complete', _meta: { [META.server]: serverInfo } };
    },
  };
}
