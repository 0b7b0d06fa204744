// The door to the network: the one HTTP client, and the keeper of credentials. A simulation puts
// another transport behind it.
import { setMaxListeners } from 'node:events';
import type { Context } from '../kernel.ts';
import { Fault } from '../lib/fault.ts';
import { SECOND } from '../lib/units.ts';
import { parseJson } from '../lib/validate.ts';
import { proxyFor } from './proxy.ts';
import type { Exchange, RawResponse, Transport } from './transport.ts';

export interface Request
  extends Partial<
    Pick<Exchange, 'method' | 'headers' | 'body' | 'timeoutMs' | 'maxBytes' | 'guard'>
  > {
  /** A body to send as JSON. */
  json?: unknown;
}

export interface Response extends RawResponse {
  url: string;
  ok: boolean;
  /** The body as JSON, or undefined if it is not. */
  json(): unknown;
}

export interface Net {
  /** Resolves with any status. Rejects with a fault when no whole answer came. */
  request(url: string | URL, request?: Request): Promise<Response>;
  /** A credential from the environment. From now on `scrub` hides it. */
  secret(variable: string): string | undefined;
  scrub(text: string): string;
}

export interface NetOptions {
  /** Chooses the transport for a plugin's requests, given the real one. */
  route?(plugin: string, real: Transport): Transport;
}

declare module '../kernel.ts' {
  interface Services {
    net: Net;
  }
}

const USER_AGENT = 'human-harness/0.1 (a personal reading agent)';
const DEFAULT_TIMEOUT_MS = 30 * SECOND;
const DEFAULT_MAX_BYTES = 10_000_000;

export const name = 'net';
export const inject = ['config', 'time'];

export function apply(ctx: Context, { route }: NetOptions = {}) {
  const secrets = new Set<string>();
  setMaxListeners(0, ctx.time.stopping);

  /** Loaded on first use: a life that is asleep, or simulated, never pays for `node:http`. */
  const realTransport: Transport = async (exchange) => {
    const proxy = proxyFor(exchange.url, ctx.config.web, process.env);
    return (await import('./transport.ts')).send({ ...exchange, proxy });
  };

  function secret(variable: string) {
    const value = process.env[variable]?.trim();
    if (value) secrets.add(value).add(encodeURIComponent(value));
    return value || undefined;
  }

  const scrub = (text: string) =>
    [...secrets].reduce((rest, value) => rest.replaceAll(value, '[secret]'), text);

  async function request(
    transport: Transport,
    signal: AbortSignal,
    address: string | URL,
    given: Request,
  ) {
    const { json, ...rest } = given;
    const body = json === undefined ? given.body : JSON.stringify(json);
    const headers = {
      'user-agent': USER_AGENT,
      'accept-encoding': 'gzip, br',
      ...(json !== undefined && { 'content-type': 'application/json' }),
      ...given.headers,
    };

    try {
      const url = new URL(address);
      const method = body === undefined ? 'GET' : 'POST';
      const limits = { timeoutMs: DEFAULT_TIMEOUT_MS, maxBytes: DEFAULT_MAX_BYTES };
      const raw = await transport({ url, method, ...limits, ...rest, headers, body, signal });

      const ok = raw.status >= 200 && raw.status < 300;
      return {
        ...raw,
        url: url.href,
        ok,
        json: () => parseJson(new TextDecoder().decode(raw.body)),
      };
    } catch (error) {
      if (error instanceof Fault) throw new Fault(error.code, scrub(error.message), error.details);
      throw new Fault('unreachable', scrub(`${address} cannot be requested: ${error}`));
    }
  }

  ctx.provide('net', (owner) => {
    const transport = route?.(owner.name, realTransport) ?? realTransport;

    // A plugin's requests end when it does, or when the life stops.
    const ender = new AbortController();
    const end = () => ender.abort();
    owner.effect(() => {
      ctx.time.stopping.addEventListener('abort', end);
      return () => {
        ctx.time.stopping.removeEventListener('abort', end);
        end();
      };
    });

    return {
      secret,
      scrub,

      request(url, given = {}) {
        const response = request(transport, ender.signal, url, given);
        // A long poll is always under way, and says nothing of whether anything else is stuck.
        const isBrief = (given.timeoutMs ?? 0) <= DEFAULT_TIMEOUT_MS;
        return isBrief ? ctx.time.working(response) : response;
      },
    };
  });
}
