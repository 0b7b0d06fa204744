// JSON-RPC with one process of a server, a message a line. A server that breaks a limit is ended.

import { setTimeout as delay } from 'node:timers/promises';
import { Fault } from '../../lib/fault.ts';
import { oneLine, plain } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { SECOND } from '../../lib/units.ts';
import { isRecord, parseJson } from '../../lib/validate.ts';
import { startChild } from './child.ts';
import type { McpOptions } from './types.ts';

/** A response, which has `result` or `error`. */
export type Reply = Record<string, unknown>;
export type Connection = ReturnType<typeof connect>;

const MB = 1_000_000;
const MAX_MESSAGE_BYTES = 4 * MB;
/** More than this in one period is a flood. The bytes include those of its log. */
const FLOOD = { periodMs: 10 * SECOND, bytes: 16 * MB, messages: 2000 };
/** A longer line of its log is not quoted, since cutting it could leave half of a credential. */
const MAX_LOG_LINE_LENGTH = 300;
/** After its exit, its last output may still be on the way. */
const DRAIN_MS = 100;
const NEWLINE = 10;

export function connect(options: McpOptions) {
  const { child, exited, stop } = startChild(options);
  const waiting = new Map<unknown, (reply: Reply) => void>();
  let lastId = 0;
  let partial = { chunks: [] as Buffer[], bytes: 0 };
  let period = { since: performance.now(), bytes: 0, messages: 0 };
  let log = '';
  let cause: string | undefined;
  let announceEnd: (cause: string) => void;

  /** Resolves to what the server did, such as "ended with exit code 1". */
  const ended = new Promise<string>((resolve) => (announceEnd = resolve));
  const stopped = ended.then(stop).then(stopReading);

  function stopReading() {
    child.stdout.destroy();
    child.stderr.destroy();
  }

  /** Resolves once the process is gone. The first cause counts. */
  function end(why: string): Promise<void> {
    cause ??= why;
    announceEnd(cause);
    for (const settle of waiting.values()) settle({});
    return stopped;
  }

  function refuse(why: string) {
    stopReading();
    void end(why);
  }

  function count(bytes: number, messages: number) {
    const now = performance.now();
    if (now - period.since > FLOOD.periodMs) period = { since: now, bytes: 0, messages: 0 };

    period.bytes += bytes;
    period.messages += messages;
    if (period.bytes > FLOOD.bytes || period.messages > FLOOD.messages) {
      const limit = t`${FLOOD.bytes / MB} MB or ${FLOOD.messages} messages`;
      refuse(t`sent over ${limit} in ${FLOOD.periodMs / SECOND} s`);
    }
  }

  function send(message: object) {
    if (child.stdin.writableLength > MAX_MESSAGE_BYTES) refuse(t`does not read its input`);
    if (!cause) child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  }

  function receive(message: unknown) {
    count(0, 1);
    if (!isRecord(message)) return;

    const { id, method } = message;
    if (method === undefined) return waiting.get(id)?.(message);
    if (typeof id !== 'string' && typeof id !== 'number') return;

    // A server gets nothing that it asks for: no model call, no question to the owner, no folder.
    const error = { code: -32601, message: 'Method not found' };
    send(method === 'ping' ? { id, result: {} } : { id, error });
  }

  function read(chunk: Buffer) {
    count(chunk.length, 0);

    for (let rest = chunk; !cause && rest.length > 0; ) {
      const length = rest.indexOf(NEWLINE) + 1 || rest.length;
      partial.chunks.push(rest.subarray(0, length));
      partial.bytes += length;
      if (partial.bytes > MAX_MESSAGE_BYTES) {
        return refuse(t`sent a message of over ${MAX_MESSAGE_BYTES / MB} MB`);
      }
      if (rest[length - 1] !== NEWLINE) return;

      const parsed = parseJson(Buffer.concat(partial.chunks).toString());
      partial = { chunks: [], bytes: 0 };
      rest = rest.subarray(length);

      const batch = Array.isArray(parsed) && parsed.length > 0 ? parsed : [parsed];
      for (const message of batch.slice(0, FLOOD.messages + 1)) receive(message);
    }
  }

  /** It has no time-out of its own, and rejects when the connection ends. */
  async function request(method: string, params: object): Promise<Reply> {
    const id = ++lastId;
    const reply = await new Promise<Reply>((resolve) => {
      waiting.set(id, resolve);
      send({ id, method, params });
      if (cause) resolve({});
    });

    waiting.delete(id);
    if (reply.id === undefined) throw new Fault('unreachable', t`The server ${cause}.`);
    return reply;
  }

  function lastLogLine(): string {
    const lines = log.split('\n').filter((line) => line.trim());
    const line = lines.findLast((one) => /error/i.test(one)) ?? lines.at(-1);
    return line && line.length <= MAX_LOG_LINE_LENGTH ? ` ("${oneLine(plain(line))}")` : '';
  }

  child.stdout.on('data', read);
  child.stderr.setEncoding('utf8').on('data', (text: string) => {
    count(Buffer.byteLength(text), 0);
    log = (log + text).slice(-10 * MAX_LOG_LINE_LENGTH);
  });
  void exited.then((how) => delay(DRAIN_MS).then(() => end(how + lastLogLine())));

  return { request, notify: (method: string) => send({ method }), end, ended };
}
