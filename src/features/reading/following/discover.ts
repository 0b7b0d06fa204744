// Finds the feed at an address: the address itself, one that its page announces, or one at a usual path.

import { withDeadline } from '../../../lib/deadline.ts';
import { codeOf, Fault, isFatal } from '../../../lib/fault.ts';
import { t } from '../../../lib/translate.ts';
import { MINUTE } from '../../../lib/units.ts';
import { parseFeed } from '../../../parsers/feed.ts';
import { feedLinksIn } from '../../../parsers/feed-links.ts';
import type { Fetch, Fetched } from '../web/fetch.ts';
import type { Wanted } from './state.ts';

const USUAL_PATHS = ['feed/', 'feed.xml', 'atom.xml', 'rss.xml', 'index.xml'];
const MAX_ANNOUNCED = 4;
const TIMEOUT_MS = MINUTE;
/** After any other failure, the host is not asked for more paths. */
const WRONG_PATH = ['status', 'not-a-feed', 'charset', 'too-large', 'redirects'];

const sourceOf = ({ url, headers }: Fetched) => ({ url, contentType: headers['content-type'] });

function feedIn(response: Fetched): Wanted {
  const { title } = parseFeed(response.body, sourceOf(response));
  return { kind: 'feed', target: response.permanentUrl, title: title ?? undefined };
}

/** Under the page's own path first, since a blog may be a part of a site. */
function usualAddresses(page: string): string[] {
  const { origin, pathname } = new URL(page);
  const folder = pathname.replace(/\/[^/]*\.\w+$|\/?$/, '/');
  return [...new Set([folder, '/'])].flatMap((at) => USUAL_PATHS.map((path) => origin + at + path));
}

async function search(fetch: Fetch, address: string, isOver: () => boolean): Promise<Wanted> {
  const { host, pathname } = new URL(address);

  // Some sites refuse their front page to programs, but not their feed.
  const page = await fetch(address, { tolerate: (status) => pathname === '/' && status === 403 });
  try {
    return feedIn(page);
  } catch (error) {
    if (codeOf(error) !== 'not-a-feed') throw error;
  }

  const announced = feedLinksIn(page.body, sourceOf(page)).slice(0, MAX_ANNOUNCED);
  let failure: unknown;

  for (const candidate of new Set([...announced, ...usualAddresses(page.url)])) {
    if (isOver()) break;
    try {
      return feedIn(await fetch(candidate));
    } catch (error) {
      if (isFatal(error)) throw error;
      if (announced.includes(candidate)) failure ??= error;
      else if (!WRONG_PATH.includes(codeOf(error))) throw failure ?? error;
    }
  }
  throw failure ?? new Fault('no-feed', `${host} ${page.ok ? t`offers no feed` : t`answered 403`}`);
}

/** Rejects with the cause if there is no feed. `site` is the given address, if that is not the feed's. */
export async function findFeed(fetch: Fetch, address: string): Promise<Wanted> {
  let isOver = false;
  try {
    const searching = search(fetch, address, () => isOver);
    const found = await withDeadline(TIMEOUT_MS, t`the search for a feed`, searching);
    return found.target === address ? found : { ...found, site: address };
  } finally {
    isOver = true;
  }
}
