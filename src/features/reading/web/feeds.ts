// Polls feeds with conditional requests. It keeps each feed's latest entries, which a 304 stands for.

import { webUrl } from '../../../lib/address.ts';
import { hash } from '../../../lib/dice.ts';
import { Fault } from '../../../lib/fault.ts';
import { cut } from '../../../lib/text.ts';
import { type Feed, parseFeed } from '../../../parsers/feed.ts';
import type { Store } from '../../../store/store.ts';
import type { Fetch } from './fetch.ts';

interface Polled {
  /** A hash of the configured address, which may hold a token. */
  key: number;
  movedTo?: string;
  gone?: boolean;
  etag?: string;
  lastModified?: string;
  feed?: Feed;
}

const MAX_FEEDS = 100;
const MAX_ITEMS = 30;
const MAX_TEXT = 300;

function abridge({ title, items }: Feed): Feed {
  const short = (text: string | null) => text && cut(text, MAX_TEXT);
  const kept = items
    .slice(0, MAX_ITEMS)
    .map((item) => ({ ...item, title: short(item.title), summary: short(item.summary) }));
  return { title: short(title), items: kept };
}

function conditionsFrom({ etag, lastModified }: Polled): Record<string, string> {
  return {
    ...(etag && { 'if-none-match': etag }),
    ...(lastModified && { 'if-modified-since': lastModified }),
  };
}

function goneFault(address: string): Fault {
  const cause = `the feed at ${webUrl(address)?.host} is gone for good (410)`;
  return new Fault('status', `${cause}. Take it out of the config`);
}

export function createPoller(store: Store, fetch: Fetch) {
  const doc = store.doc('feeds.json', { feeds: [] as Polled[] });

  function save(polled: Polled) {
    if (store.readOnly) return;

    const others = doc.get().feeds.filter(({ key }) => key !== polled.key);
    doc.update((state) => (state.feeds = [polled, ...others].slice(0, MAX_FEEDS)));
  }

  return async function poll(address: string): Promise<Feed> {
    const key = hash(address);
    const last = doc.get().feeds.find((polled) => polled.key === key) ?? { key };
    if (last.gone) throw goneFault(address);

    const { status, url, permanentUrl, headers, body } = await fetch(last.movedTo ?? address, {
      conditions: conditionsFrom(last),
      tolerate: (code) => code === 304 || code === 410,
    });
    const movedTo = permanentUrl === new URL(address).href ? undefined : permanentUrl;

    if (status === 410) {
      save({ key, gone: true });
      throw goneFault(address);
    }
    if (status === 304 && last.feed) {
      if (movedTo !== last.movedTo) save({ ...last, movedTo });
      return last.feed;
    }

    // The validators are saved only once the body has parsed.
    const feed = abridge(parseFeed(body, { url, contentType: headers['content-type'] }));
    save({ key, movedTo, etag: headers.etag, lastModified: headers['last-modified'], feed });
    return feed;
  };
}
