// Sends a backend's requests to its server, and turns a refusal into a `Fault`.

import type { Context } from '../kernel.ts';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { SECOND } from '../lib/units.ts';
import type { Response } from '../runtime/net.ts';
import { faultFromResponse } from './refusals.ts';

export interface ServerClient {
  /** For backends: sends a POST with `json`, or else a GET, and turns a refusal into a `Fault`. */
  fetchJson(url: string, request?: { json?: unknown; key?: string }): Promise<unknown>;
  /** As `fetchJson`, with the headers of the response. */
  fetchResponse(
    url: string,
    request?: { json?: unknown; key?: string },
  ): Promise<{ body: unknown; headers: Response['headers'] }>;
}

export function createServerClient({ net, time, config }: Context): ServerClient {
  const fetchResponse: ServerClient['fetchResponse'] = async (url, { json, key } = {}) => {
    const response = await net.request(url, {
      json,
      headers: key ? { authorization: `Bearer ${key}` } : {},
      timeoutMs: config.engine.timeoutSeconds * SECOND,
    });
    const body = response.json();

    const refusal = faultFromResponse(response, body, time.now(), net.scrub);
    if (refusal) throw refusal;
    if (body === undefined) {
      const cause = t`${new URL(url).host} did not answer in JSON. Check engine.baseUrl.`;
      throw new Fault('server', cause);
    }
    return { body, headers: response.headers };
  };

  return {
    fetchResponse,
    fetchJson: async (url, request) => (await fetchResponse(url, request)).body,
  };
}
