// Keeps one server running, and lets only checked calls of allowed tools reach it.

import { setTimeout as delay } from 'node:timers/promises';
import { Fault, messageOf } from '../../lib/fault.ts';
import { backoff } from '../../lib/math.ts';
import { plain, wellFormed } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { MINUTE, SECOND } from '../../lib/units.ts';
import { checkArguments } from './arguments.ts';
import { type Connection, connect } from './connection.ts';
import { openSession, type Session } from './session.ts';
import type { McpClient, McpHost, McpOptions } from './types.ts';

const DEFAULT_TIMEOUT_MS = 30 * SECOND;
const RESTART = { firstMs: 2 * SECOND, longestMs: 15 * MINUTE };
/** A server has recovered once it answers a call, or has run for this long. */
const RECOVERED_AFTER_MS = 5 * MINUTE;

/** The list of tools waits no longer for a start, so that one server does not hold up the others. */
const LISTING_MS = 5 * SECOND;

function withCredentials(net: McpHost['net'], env: McpOptions['env'] = {}) {
  function read(_: string, variable: string): string {
    const value = net.secret(variable);
    if (!value) throw new Error(t`${variable} is not set`);
    return value;
  }

  const filled = Object.entries(env).map(([name, text]) => [
    name,
    text.replace(/\$\{(\w+)\}/g, read),
  ]);
  return Object.fromEntries(filled);
}

export function createClient({ net }: McpHost, options: McpOptions): McpClient {
  const { timeoutMs = DEFAULT_TIMEOUT_MS, onProblem } = options;
  let connection: Connection | undefined;
  /** While the server is down, it is the sentence that says why. */
  let current: Promise<Session | string>;
  let timer: NodeJS.Timeout | undefined;
  let failures = 0;
  let discoversFirst = true;
  let isClosed = false;

  async function inTime<T>(what: string, work: Promise<T>): Promise<T> {
    const own = connection;
    const why = `did not ${what} in ${timeoutMs / SECOND} s`;
    const deadline = setTimeout(() => own?.end(why), timeoutMs);
    return work.finally(() => clearTimeout(deadline));
  }

  function reportMissing({ tools }: Session) {
    const missing = options.tools.filter((name) => !tools.some((tool) => tool.name === name));
    if (isClosed) return;

    onProblem?.(missing.length > 0 ? t`The server has no tool ${missing.join(', ')}.` : undefined);
  }

  function markRecovered(session: Session) {
    if (failures === 0) return;

    failures = 0;
    reportMissing(session);
  }

  function restartAfter(cause: string): string {
    const problem = net.scrub(t`The server ${cause}.`);
    current = Promise.resolve(problem);
    clearTimeout(timer);
    if (isClosed) return problem;

    const waitMs = backoff(++failures, RESTART.firstMs, RESTART.longestMs);
    timer = setTimeout(() => (current = start()), waitMs).unref();
    onProblem?.(t`${problem} It is tried again, with growing pauses.`);
    return problem;
  }

  async function start(): Promise<Session | string> {
    await connection?.end(t`was replaced`);
    if (isClosed) return t`The server was stopped.`;

    let own: Connection;
    try {
      own = connection = connect({ ...options, env: withCredentials(net, options.env) });
    } catch (error) {
      return restartAfter(t`could not be started: ${messageOf(error)}`);
    }

    const down = own.ended.then(restartAfter);
    try {
      const session = await inTime('start', openSession(own, options.tools, discoversFirst));
      if (failures === 0) reportMissing(session);
      else timer = setTimeout(markRecovered, RECOVERED_AFTER_MS, session).unref();
      return session;
    } catch (error) {
      // Some older servers die of any request that comes before the handshake.
      discoversFirst = !discoversFirst;
      void own.end(messageOf(error));
      return down;
    }
  }

  async function running(): Promise<Session> {
    const session = await current;
    if (typeof session === 'string') throw new Fault('refused', session);
    return session;
  }

  async function readyFor(name: string, args: unknown): Promise<Session> {
    const session = await running();
    const tool = session.tools.find((one) => one.name === name);
    const why = tool ? checkArguments(tool.inputSchema, args) : t`There is no tool ${name}.`;
    if (why) throw new Fault('refused', net.scrub(why));
    return session;
  }

  async function call(name: string, args: unknown) {
    const session = await readyFor(name, args);
    const answer = inTime(`answer ${name}`, session.call(name, args));
    const { text, isError } = await answer.catch((error: unknown) => {
      throw new Fault('unreachable', net.scrub(messageOf(error)));
    });

    markRecovered(session);
    return { text: net.scrub(plain(wellFormed(text))).trim(), isError };
  }

  async function tools() {
    const session = await Promise.race([current, delay(LISTING_MS, '', { ref: false })]);
    return typeof session === 'string' ? [] : session.tools;
  }

  async function close() {
    isClosed = true;
    clearTimeout(timer);
    await connection?.end(t`was stopped`);
  }

  current = start();

  return {
    call,
    close,
    tools,
    check: (name, args) => readyFor(name, args).then(() => undefined, messageOf),
  };
}
