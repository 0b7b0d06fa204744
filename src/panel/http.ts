// Reads the body of a request, and writes responses with the panel's security headers.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { codeOf, Fault } from '../lib/fault.ts';
import { Html } from '../lib/html.ts';
import { t } from '../lib/translate.ts';
import { isRecord, parseJson } from '../lib/validate.ts';
import { Asset, type Visit } from './types.ts';

const MAX_BODY_BYTES = 64 * 1024;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
];

const SECURITY_HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY.join('; '),
  'x-content-type-options': 'nosniff',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

const STATUS_BY_FAULT: Record<string, number> = {
  usage: 400,
  refused: 403,
  absent: 404,
  'too-large': 413,
};

export const statusOf = (error: unknown) => STATUS_BY_FAULT[codeOf(error)] ?? 500;

export function setSecurityHeaders(response: ServerResponse) {
  for (const [header, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(header, value);
}

function toAsset(result: unknown): Asset {
  if (result instanceof Asset) return result;
  if (result instanceof Html) return new Asset('text/html', result.markup);
  if (typeof result === 'string') return new Asset('text/plain', result);
  return new Asset('application/json', JSON.stringify(result ?? null));
}

/** The type of `result` decides the media type. */
export function respond(response: ServerResponse, status: number, result: unknown) {
  const { type, body } = toAsset(result);
  const charset = typeof body === 'string' ? '; charset=utf-8' : '';
  response.writeHead(status, { 'content-type': type + charset }).end(body);
}

export async function readBody(
  request: IncomingMessage,
  limit = MAX_BODY_BYTES,
): Promise<Visit['body']> {
  const chunks: Buffer[] = [];
  let size = 0;

  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > limit) {
      throw new Fault('too-large', t`The body is over the limit of ${limit / 1024} KB.`);
    }
    chunks.push(chunk);
  }

  const body = size === 0 ? {} : parseJson(Buffer.concat(chunks).toString());
  if (!isRecord(body)) throw new Fault('usage', t`The body must be a JSON object.`);
  return body;
}
