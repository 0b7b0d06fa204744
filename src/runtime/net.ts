// The `net` service: the only HTTP client. It also reads credentials and removes them from error
// messages. A simulation replaces its transport.

import { setMaxListeners } from 'node:events';
import type { Context } from '../kernel.ts';
import { isLongEnoughForSecret, secretsIn, withoutCredentials } from '../lib/credentials.ts';
import { Fault } from '../lib/fault.ts';
import { extended } from '../lib/objects.ts';
import { t } from '../lib/translate.ts';
import { SECOND } from '../lib/units.ts';
import { parseJson } from '../lib/validate.ts';
import { proxyFor } from './proxy.ts';
import type { RawResponse, Transport, TransportRequest } from './transport.ts';

export interface Request
  extends Partial<
    Pick<TransportRequest, 'method' | 'headers' | 'body' | 'timeoutMs' | 'maxBytes' | 'guard'>
  > {
  /** A body to send as JSON. */
  json?: unknown;
}

export interface Response extends RawResponse {
  url: string;
  ok: boolean;
  /** Parses the body as JSON. Returns undefined if it is not valid JSON. */
  json(): unknown;
}

export interface Net {
  /** Resolves for any HTTP status. Rejects with a Fault if no complete response arrived. */
  request(url: string | URL, request?: Request): Promise<Response>;
  /** Reads a credential from an environment variable, and registers it with `scrub`. */
  secret(variable: string): string | undefined;
  scrub(text: string): string;
  /** As `scrub`, for ordinary text: a short credential, which may be a word such as "ollama", stays. */
  scrubProse(text: string): string;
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

const USER_AGENT = 'human-harness/0.2 (a personal reading agent)';
const DEFAULT_TIMEOUT_MS = 30 * SECOND;
const DEFAULT_MAX_BYTES = 10_000_000;

export const name = 'net';
export const inject = ['config', 'time'];

export function apply(ctx: Context, { route }: NetOptions = {}) {
  const secrets = new Set(secretsIn());
  setMaxListeners(0, ctx.time.stopping);

  /** Imports the transport on first use, so a sleeping or simulated life never loads `node:http`. */
  const realTransport: Transport = async (outgoing) => {
    const proxy = proxyFor(outgoing.url, ctx.config.web, process.env);
    return (await import('./transport.ts')).send({ ...outgoing, proxy });
  };

  function secret(variable: string) {
    const value = process.env[variable]?.trim();
    if (value) secrets.add(value).add(encodeURIComponent(value));
    return value || undefined;
  }

  const scrub = (text: string) => withoutCredentials(text, [...secrets]);
  const scrubProse = (text: string) =>
    withoutCredentials(text, [...secrets].filter(isLongEnoughForSecret));

  async function request(
    transport: Transport,
    signal: AbortSignal,
    address: string | URL,
    options: Request,
  ) {
    const { json, ...rest } = options;
    const body = json === undefined ? options.body : JSON.stringify(json);
    const headers = {
      'user-agent': USER_AGENT,
      'accept-encoding': 'gzip, br',
      ...(json !== undefined && { 'content-type': 'application/json' }),
      ...options.headers,
    };

    try {
      const url = new URL(address);
      const method = body === undefined ? 'GET' : 'POST';
      const limits = { timeoutMs: DEFAULT_TIMEOUT_MS, maxBytes: DEFAULT_MAX_BYTES };
      const raw = await transport({ url, method, ...limits, ...rest, headers, body, signal });

      const ok = raw.status >= 200 && raw.status < 300;
      return extended(raw, {
        url: url.href,
        ok,
        json: () => parseJson(new TextDecoder().decode(raw.body)),
      });
    } catch (error) {
      if (error instanceof Fault) throw new Fault(error.code, scrub(error.message), error.details);
      throw new Fault('unreachable', scrub(t`${address} cannot be requested: ${error}`));
    }
  }

  ctx.provide('net', (owner) => {
    const transport = route?.(owner.name, realTransport) ?? realTransport;

    // Aborts a plugin's requests when the plugin is unloaded or the life stops.
    const controller = new AbortController();
    const abort = () => controller.abort();
    setMaxListeners(0, controller.signal);
    owner.effect(() => {
      ctx.time.stopping.addEventListener('abort', abort);
      return () => {
        ctx.time.stopping.removeEventListener('abort', abort);
        abort();
      };
    });

    return {
      secret,
      scrub,
      scrubProse,

      request(url, options = {}) {
        const response = request(transport, controller.signal, url, options);
        // A long poll is always pending, so counting it as work would hide that something else is
        // stuck.
        const isShortRequest = (options.timeoutMs ?? 0) <= DEFAULT_TIMEOUT_MS;
        return isShortRequest ? ctx.time.working(response) : response;
      },
    };
  });
}
