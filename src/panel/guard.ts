// Access control. The printed link has a token, which the server exchanges for a cookie. Every route
// refuses a request that lacks the cookie or that comes from another site.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { codeOf, Fault } from '../lib/fault.ts';
import { makeFolder, PRIVATE_FILE } from '../lib/files.ts';
import { t } from '../lib/translate.ts';
import { TOKEN } from './state.ts';

const COOKIE_MAX_AGE_SECONDS = 365 * 24 * 60 * 60;

/** The token stays the same on every start, until its file is deleted. */
function readOrCreateToken(folder: string): string {
  const path = join(folder, TOKEN.file);
  makeFolder(folder);

  try {
    writeFileSync(path, randomBytes(24).toString('hex'), { flag: 'wx', mode: PRIVATE_FILE });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') {
      throw new Fault(
        'disk',
        t`The panel needs ${path}, which cannot be written (${codeOf(error)}).`,
      );
    }
    if (statSync(path).mode & 0o077) chmodSync(path, PRIVATE_FILE);
  }

  const token = readFileSync(path, 'utf8').trim();
  if (!/^\w{32,}$/.test(token)) throw new Fault('damaged', t`${path} is damaged. Delete it.`);
  return token;
}

/** `origins` are all those at which a browser may reach the panel. */
export function createGuard(folder: string, port: number, origins: readonly string[]) {
  const token = readOrCreateToken(folder);
  // A browser sends a cookie to every port of a host, so the name includes the port.
  const cookieName = `hh-${port}`;
  const hosts = origins.map((origin) => new URL(origin).host);

  function isToken(given: string | null | undefined): boolean {
    const actual = Buffer.from(given ?? '');
    const expected = Buffer.from(token);
    return actual.length === expected.length && timingSafeEqual(actual, expected);
  }

  /** The check of `Host` stops DNS rebinding. Another site may link to the panel, and nothing more. */
  function isForeign({ method, headers }: IncomingMessage): boolean {
    const { host = '', origin, 'sec-fetch-site': site = 'none' } = headers;
    if (!hosts.includes(host)) return true;
    if (origin !== undefined && !origins.includes(origin)) return true;

    const isNavigation = method === 'GET' && headers['sec-fetch-dest'] === 'document';
    return site !== 'none' && site !== 'same-origin' && !isNavigation;
  }

  function hasCookie({ headers }: IncomingMessage): boolean {
    const pairs = (headers.cookie ?? '').split(/; */).map((pair) => pair.split('='));
    return pairs.some(([name, value]) => name === cookieName && isToken(value));
  }

  /** A cookie that is set over HTTPS is never sent without it. */
  function cookieFor({ headers }: IncomingMessage): string {
    const isEncrypted =
      origins.includes(`https://${headers.host}`) || headers['x-forwarded-proto'] === 'https';
    const cookie = `${cookieName}=${token}; Path=/; Max-Age=${COOKIE_MAX_AGE_SECONDS}; HttpOnly; SameSite=Lax`;
    return isEncrypted ? `${cookie}; Secure` : cookie;
  }

  const linkAt = (origin: string) => `${origin}/?token=${token}`;
  return { linkAt, cookieFor, isToken, isForeign, hasCookie };
}
