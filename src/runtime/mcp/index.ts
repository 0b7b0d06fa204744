// The client for MCP servers on stdio. It is imported on first use, so it costs nothing while unused.
import type { McpClient, McpHost, McpOptions } from './types.ts';

/** Starts an MCP server, and restarts it with back-off until `close` is called. */
export function startMcpClient(host: McpHost, options: McpOptions): McpClient {
  const client = import('./client.ts').then(({ createClient }) => createClient(host, options));
  const { working } = host.time;

  return {
    tools: async () => working((await client).tools()),
    check: async (tool, args) => working((await client).check(tool, args)),
    call: async (tool, args) => working((await client).call(tool, args)),
    close: async () => (await client).close(),
  };
}
