// JSON-RPC 2.0 with a message on each line. Requests run side by side, and each can be cancelled.
import { messageOf } from '../../lib/fault.ts';
import { isRecord, parseJson, valueAt } from '../../lib/validate.ts';

export const ERRORS = {
  parse: -32700,
  request: -32600,
  method: -32601,
  params: -32602,
  internal: -32603,
};

export const MAX_LINE_BYTES = 1_000_000;
const MAX_RUNNING = 32;

export class RpcError extends Error {
  readonly code: number;
  readonly data: unknown;

  constructor(code: number, message: string, data?: unknown) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

export interface Handler {
  takesBatches(): boolean;
  handle(method: string, params: Record<string, unknown>, signal: AbortSignal): Promise<object>;
}

type Id = string | number;

const isId = (value: unknown): value is Id => typeof value === 'string' || Number.isFinite(value);

function failure(id: Id | null, code: number, message: string, data?: unknown) {
  return { jsonrpc: '2.0', id, error: { code, message, data } };
}

export function createResponder(handler: Handler) {
  const running = new Map<unknown, AbortController>();

  async function carryOut(id: Id, method: string, params: unknown) {
    if (!isRecord(params)) return failure(id, ERRORS.params, '"params" must be an object.');
    if (running.has(id)) return failure(id, ERRORS.request, 'That id is in use.');
    if (running.size >= MAX_RUNNING) {
      return failure(
        id,
        ERRORS.internal,
        `${MAX_RUNNING} requests are running, which is the limit.`,
      );
    }

    const cancel = new AbortController();
    running.set(id, cancel);

    const response = await handler.handle(method, params, cancel.signal).then(
      (result) => ({ jsonrpc: '2.0', id, result }),
      (error) =>
        error instanceof RpcError
          ? failure(id, error.code, error.message, error.data)
          : failure(id, ERRORS.internal, messageOf(error)),
    );
    running.delete(id);
    return cancel.signal.aborted ? undefined : response;
  }

  async function respondToMessage(message: unknown): Promise<object | undefined> {
    const fields = isRecord(message) ? message : {};
    const { jsonrpc, id, method, params = {} } = fields;
    const isResponse = method === undefined && ('result' in fields || 'error' in fields);

    if (typeof method === 'string' && id === undefined) {
      if (method === 'notifications/cancelled') running.get(valueAt(params, 'requestId'))?.abort();
      return undefined;
    }
    if (isResponse) return undefined;
    if (jsonrpc === '2.0' && typeof method === 'string' && isId(id))
      return carryOut(id, method, params);

    return failure(isId(id) ? id : null, ERRORS.request, 'This is not a JSON-RPC 2.0 request.');
  }

  /** Resolves to the response, if the line needs one. An undefined line is one that was too long. */
  async function respond(line: string | undefined): Promise<object | undefined> {
    if (line === undefined) {
      return failure(null, ERRORS.request, `A line may have at most ${MAX_LINE_BYTES} bytes.`);
    }
    if (!line.trim()) return undefined;

    const message = parseJson(line.trim());
    if (message === undefined) return failure(null, ERRORS.parse, 'The line is not JSON.');

    const isBatch = Array.isArray(message) && message.length > 0 && handler.takesBatches();
    if (!isBatch) return respondToMessage(message);
    if (message.length > MAX_RUNNING) {
      return failure(null, ERRORS.request, `A batch may have at most ${MAX_RUNNING} messages.`);
    }

    const responses = (await Promise.all(message.map(respondToMessage))).filter(Boolean);
    return responses.length > 0 ? responses : undefined;
  }

  function cancelAll() {
    for (const cancel of running.values()) cancel.abort();
  }

  return { respond, cancelAll };
}
