// What a plugin sees of an MCP server.

/** A plugin's `ctx` will do, if it injects these two services. */
export interface McpHost {
  net: { secret(variable: string): string | undefined; scrub(text: string): string };
  time: { working<T>(work: Promise<T>): Promise<T> };
}

export interface McpOptions {
  /** The program to start. No shell is used. */
  command: string;
  args?: readonly string[];
  cwd?: string;
  /** Its only variables beside PATH, HOME and the like. `${NAME}` is the credential in that variable. */
  env?: Readonly<Record<string, string>>;
  /** The names of the tools that may be called. */
  tools: readonly string[];
  /** How long the start, and each call, may take. The default is 30 seconds. */
  timeoutMs?: number;
  /** Is told what is wrong with the server, and `undefined` once that is over. */
  onProblem?(problem: string | undefined): void;
}

/** All but the name is the server's text. */
export interface McpTool {
  name: string;
  description: string;
  inputSchema: unknown;
}

export interface McpResult {
  /** The parts that are text, without credentials. Any other is named by its type, as "[image]". */
  text: string;
  /** The server says that the call failed. */
  isError: boolean;
}

export interface McpClient {
  /** The allowed tools that the server has. None while it is down, or if its start takes over 5 seconds more. */
  tools(): Promise<McpTool[]>;
  /** Why this call would be refused: the server is down, or the tool or the arguments are wrong. */
  check(tool: string, args: unknown): Promise<string | undefined>;
  /** Sends the call at most once. After any fault but "refused", it may have been carried out. */
  call(tool: string, args: unknown): Promise<McpResult>;
  /** Ends the server, and the processes that it started. */
  close(): Promise<void>;
}
