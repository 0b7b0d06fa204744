// Helpers for the built-in senses and searches: a configurable base URL, query URLs and JSON lists.

import type { Context } from '../../../kernel.ts';
import { endpoint } from '../../../lib/address.ts';
import { Fault } from '../../../lib/fault.ts';
import * as s from '../../../lib/schema.ts';
import { t } from '../../../lib/translate.ts';
import { valueAt } from '../../../lib/validate.ts';
import type { Response } from '../../../runtime/net.ts';

export function configuredBaseUrl({ config }: Context, name: string, defaultUrl: string): string {
  return config.options(name, s.object({ baseUrl: s.url({ default: defaultUrl }) })).baseUrl;
}

export function urlWithQuery(baseUrl: string, path: string, query: Record<string, string>): string {
  return `${endpoint(baseUrl, path)}?${new URLSearchParams(query)}`;
}

/** Returns the array at `path` in a JSON response, or throws a Fault if there is none. */
export function requireList(response: Response, ...path: string[]): unknown[] {
  const list = valueAt(response.json(), ...path);
  if (!Array.isArray(list)) {
    throw new Fault('status', t`its answer is not the list that was expected`);
  }
  return list;
}
