// Who may look. The printed link carries a token, which is traded for a cookie; a request without
// it, or one that another site has set off, is refused whatever its route.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { chmodSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { codeOf, Fault } from '../lib/fault.ts';

const TOKEN_FILE = 'panel.token';
const A_YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** The same on every start, until its file is deleted. */
function tokenIn(folder: string): string {
  const path = join(folder, TOKEN_FILE);
  mkdirSync(folder, { recursive: true, mode: 0o700 });

  try {
    writeFileSync(path, randomBytes(24).toString('hex'), { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') {
      throw new Fault(
        'disk',
        `The panel needs ${path}, which cannot be written (${codeOf(error)}).`,
      );
    }
    if (statSync(path).mode & 0o077) chmodSync(path, 0o600);
  }

  const token = readFileSync(path, 'utf8').trim();
  if (!/^\w{32,}$/.test(token)) throw new Fault('damaged', `${path} is damaged. Delete it.`);
  return token;
}

export function createGuard(folder: string, port: number) {
  const token = tokenIn(folder);
  // A browser sends a cookie to every port of a host, so each panel's has a name of its own.
  const cookie = `hh-${port}`;
  const hosts = [`127.0.0.1:${port}`, `localhost:${port}`];

  function isToken(given: string | null | undefined): boolean {
    const [theirs, ours] = [Buffer.from(given ?? ''), Buffer.from(token)];
    return theirs.length === ours.length && timingSafeEqual(theirs, ours);
  }

  /** A foreign `Host` is a name rebound to this machine. Another site may only link here. */
  function isForeign({ method, headers }: IncomingMessage): boolean {
    const { host = '', origin, 'sec-fetch-site': site = 'none', 'sec-fetch-dest': into } = headers;
    const isLinkFollowed = method === 'GET' && into === 'document';

    if (!hosts.includes(host) || (origin !== undefined && origin !== `http://${host}`)) return true;
    return site !== 'none' && site !== 'same-origin' && !isLinkFollowed;
  }

  function hasCookie({ headers }: IncomingMessage): boolean {
    const pairs = (headers.cookie ?? '').split(/; */).map((pair) => pair.split('='));
    return pairs.some(([name, value]) => name === cookie && isToken(value));
  }

  return {
    link: `http://${hosts[0]}/?token=${token}`,
    setCookie: `${cookie}=${token}; Path=/; Max-Age=${A_YEAR_IN_SECONDS}; HttpOnly; SameSite=Lax`,
    isToken,
    isForeign,
    hasCookie,
  };
}
