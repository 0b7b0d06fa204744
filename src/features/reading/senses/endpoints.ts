// What the built-in senses and searches share: a base address that the config can change.

import type { Context } from '../../../kernel.ts';
import { endpoint } from '../../../lib/address.ts';
import { Fault } from '../../../lib/fault.ts';
import * as s from '../../../lib/schema.ts';
import { valueAt } from '../../../lib/validate.ts';
import type { Response } from '../../../runtime/net.ts';

export function baseUrlOf({ config }: Context, name: string, usual: string): string {
  return config.options(name, s.object({ baseUrl: s.url({ default: usual }) })).baseUrl;
}

export function addressAt(baseUrl: string, path: string, query: Record<string, string>): string {
  return `${endpoint(baseUrl, path)}?${new URLSearchParams(query)}`;
}

/** The list that a JSON answer must have at this path. */
export function listIn(response: Response, ...path: string[]): unknown[] {
  const list = valueAt(response.json(), ...path);
  if (!Array.isArray(list)) {
    throw new Fault('status', 'its answer is not the list that was expected');
  }
  return list;
}
