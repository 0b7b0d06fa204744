// A transport that serves a small invented web. It answers in the formats of the real services,
// so the real senses, searches, fetch rules and article extractor run against it.
import { createDice, type Dice } from '../lib/dice.ts';
import { HOUR } from '../lib/units.ts';
import type { TimeSource } from '../runtime/time.ts';
import type { RawResponse, Transport } from '../runtime/transport.ts';
import type { Fact, WebContent } from './facts.ts';
import { SITES, type Site, type Truths } from './truth.ts';

type Listing = { title: string; url: string }[];

/** The number of random draws for a listing. Duplicates are dropped, so it may be shorter. */
const STORIES_PER_LISTING = 10;
const LISTING_LIFETIME_MS = HOUR;
/** How many times more likely a fact is to be listed when it has just changed. */
const NEWS_WEIGHT = 4;
/** A search for a fact's question lists this many pages on that fact, then others on its topic. */
const EXACT_RESULTS = 3;

const respond = (type: string, text: string): RawResponse => ({
  status: 200,
  headers: { 'content-type': `${type}; charset=utf-8` },
  body: Buffer.from(text),
});

const NOT_FOUND: RawResponse = { ...respond('text/plain', 'Not found'), status: 404 };

const json = (value: unknown) => respond('application/json', JSON.stringify(value));

function feed(stories: Listing): RawResponse {
  const items = stories.map(
    ({ title, url }) => `<item><title>${title}</title><link>${url}</link></item>`,
  );
  return respond('application/rss+xml', `<rss><channel>${items.join('')}</channel></rss>`);
}

/** Each service's response format, by the end of its path. Any other path is served as a feed. */
const LISTING_FORMATS: Record<string, (stories: Listing) => RawResponse> = {
  '/api/v1/search': (hits) => json({ hits }),
  '/hottest.json': json,
  '/res/v1/web/search': (results) => json({ web: { results } }),
  '/search': (results) => json({ results }),
  '/html/': (stories) =>
    respond(
      'text/html',
      stories.map(({ title, url }) => `<a class="result__a" href="${url}">${title}</a>`).join(''),
    ),
};

/** A fact, with the values that requests need computed in advance. */
interface Entry {
  fact: Fact;
  path: string;
  /** Both in lower case, to compare with a query. The question has no question mark. */
  question: string;
  subject: string;
  /** The other facts on the same topic. */
  related: Entry[];
}

const pathOf = (fact: Fact, index: number) => `${index}/${encodeURIComponent(fact.title)}`;

function buildEntries(facts: Fact[]): Entry[] {
  const entries: Entry[] = facts.map((fact, index) => ({
    fact,
    path: pathOf(fact, index),
    question: fact.question.toLowerCase().slice(0, -1),
    subject: fact.subject.toLowerCase(),
    related: [],
  }));

  for (const entry of entries) {
    entry.related = entries.filter(
      (other) => other !== entry && other.fact.topic === entry.fact.topic,
    );
  }
  return entries;
}

function randomUrl({ path }: Pick<Entry, 'path'>, dice: Dice): string {
  const { host } = dice.pick(SITES, ({ share }) => share);
  return `https://${host}/${path}/${dice.id()}`;
}

/** The address of a page on any one of the facts. */
export function pageUrl(facts: Fact[], dice: Dice): string {
  const fact = dice.pick(facts);
  return randomUrl({ path: pathOf(fact, facts.indexOf(fact)) }, dice);
}

/** An address on a simulated site that has no page. */
export const deadUrl = (dice: Dice) => randomUrl({ path: 'archive' }, dice);

export function simulatedWeb(content: WebContent, truths: Truths, time: TimeSource): Transport {
  const entries = buildEntries(content.facts);

  /** Returns the entry whose question is in the query, and the entries to draw a listing from. */
  function search(query: string): { exact?: Entry; matches: Entry[] } {
    if (!query) return { matches: entries };

    const exact = entries.find(({ question }) => query.includes(question));
    const matches = entries.filter(
      ({ fact: { topic }, subject }) =>
        topic === exact?.fact.topic || topic.name === query || subject === query,
    );
    return { exact, matches: matches.length > 0 ? matches : entries };
  }

  function listing(url: URL): Listing {
    const now = time.now();
    const dice = createDice(`${time.seed}/${url.href}/${Math.floor(now / LISTING_LIFETIME_MS)}`);
    const { exact, matches } = search(url.searchParams.get('q')?.toLowerCase() ?? '');

    const pool: Entry[] = [];
    for (const entry of matches) {
      const copies = truths.isNews(entry.fact, now) ? NEWS_WEIGHT : 1;
      for (let copy = 0; copy < copies; copy++) pool.push(entry);
    }

    const drawn = new Set<Entry>();
    for (let draw = 0; draw < STORIES_PER_LISTING; draw++) {
      drawn.add(pool[Math.floor(dice.roll() * pool.length)] as Entry);
    }

    const exactResults = exact ? Array<Entry>(EXACT_RESULTS).fill(exact) : [];
    return [...exactResults, ...drawn].map((entry) => ({
      title: entry.fact.title,
      url: randomUrl(entry, dice),
    }));
  }

  function article({ fact, related }: Entry, site: Site, url: URL): RawResponse {
    const dice = createDice(`${time.seed}/${url.href}`);
    const claim = truths.publishedClaim(site, fact, time.now(), dice);
    const [opening, closing] = fact.topic.filler;

    const next = dice.pick(related);
    const link = `<a href="${randomUrl(next, dice)}">${next.fact.question}</a>`;
    const body = {
      reliable: `<p>${opening} ${claim}</p><p>${closing} ${link}</p>`,
      noisy: `<p>${opening} ${claim} ${link}</p>`,
      sensational: `<p>${content.sensationalOpening} ${claim}</p><p>${closing} ${link}</p>`,
    };
    const page = `<title>${fact.title}</title><article>${body[site.kind]}</article>`;
    return respond('text/html', page);
  }

  return async ({ url: address, body: form }) => {
    // A form that is posted is answered as if it were the query.
    const url = form ? new URL(`?${form}`, address) : address;
    const { host, pathname } = url;
    if (pathname === '/robots.txt') return respond('text/plain', 'User-agent: *\nAllow: /');

    const site = SITES.find((candidate) => candidate.host === host);
    const entry = entries[Number(pathname.split('/', 2)[1])];
    if (site) return entry ? article(entry, site, url) : NOT_FOUND;

    const [, format = feed] =
      Object.entries(LISTING_FORMATS).find(([path]) => pathname.endsWith(path)) ?? [];
    return format(listing(url));
  };
}
