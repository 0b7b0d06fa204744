// A small invented web behind the net door. It answers as the real services do, so the real
// senses, searches, manners and extractor run against it.

import { createDice, type Dice } from '../lib/dice.ts';
import { memoised } from '../lib/memo.ts';
import { HOUR } from '../lib/units.ts';
import type { TimeSource } from '../runtime/time.ts';
import type { RawResponse, Transport } from '../runtime/transport.ts';
import type { Fact, Lore } from './facts.ts';
import { SITES, type Site, type Truths } from './truth.ts';

type Listing = { title: string; url: string }[];

/** A listing has about this many stories, and is replaced this often. */
const STORIES = 10;
const EDITION = HOUR;
/** How much more is written about something that has just changed. */
const NEWSWORTHY = 4;
/** A search for one matter finds this many pages on it, before others on its topic. */
const ON_THE_MATTER = 3;
const REMEMBERED_QUERIES = 500;

const respond = (type: string, text: string): RawResponse => ({
  status: 200,
  headers: { 'content-type': `${type}; charset=utf-8` },
  body: Buffer.from(text),
});

const json = (value: unknown) => respond('application/json', JSON.stringify(value));

function feed(stories: Listing): RawResponse {
  const items = stories.map(
    ({ title, url }) => `<item><title>${title}</title><link>${url}</link></item>`,
  );
  return respond('application/rss+xml', `<rss><channel>${items.join('')}</channel></rss>`);
}

/** How each service words a listing, by the end of its path. Anything else is taken for a feed. */
const SERVICES: Record<string, (stories: Listing) => RawResponse> = {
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

export function simulatedWeb({ facts, hype }: Lore, truths: Truths, time: TimeSource): Transport {
  function addressOf(fact: Fact, dice: Dice) {
    const { host } = dice.pick(SITES, ({ share }) => share);
    return `https://${host}/${facts.indexOf(fact)}/${encodeURIComponent(fact.title)}/${dice.id()}`;
  }

  /** The matter that a query asks after, and those that a listing for it draws on. */
  const lookUp = memoised(REMEMBERED_QUERIES, (query: string) => {
    const asked = facts.find(({ question }) => query.includes(question.toLowerCase().slice(0, -1)));
    const matches = facts.filter(
      ({ topic, subject }) =>
        topic === asked?.topic || topic.name === query || subject.toLowerCase() === query,
    );
    return { asked, matches: matches.length > 0 ? matches : facts };
  });

  function listing(url: URL): Listing {
    const now = time.now();
    const dice = createDice(`${time.seed}/${url.href}/${Math.floor(now / EDITION)}`);
    const { asked, matches } = lookUp(url.searchParams.get('q')?.toLowerCase() ?? '');

    const pool: Fact[] = [];
    for (const fact of matches) {
      const copies = truths.isNews(fact, now) ? NEWSWORTHY : 1;
      for (let copy = 0; copy < copies; copy++) pool.push(fact);
    }
    const drawn = Array.from(
      { length: STORIES },
      () => pool[Math.floor(dice.roll() * pool.length)],
    );

    return [...Array<Fact | undefined>(ON_THE_MATTER).fill(asked), ...new Set(drawn)]
      .filter((fact) => fact !== undefined)
      .map((fact) => ({ title: fact.title, url: addressOf(fact, dice) }));
  }

  function article(fact: Fact, site: Site, url: URL): RawResponse {
    const dice = createDice(`${time.seed}/${url.href}`);
    const claim = truths.saidBy(site, fact, time.now(), dice);
    const [opening, closing] = fact.topic.filler;

    const next = dice.pick(facts.filter((other) => other !== fact && other.topic === fact.topic));
    const link = `<a href="${addressOf(next, dice)}">${next.question}</a>`;
    const body = {
      reliable: `<p>${opening} ${claim}</p><p>${closing} ${link}</p>`,
      noisy: `<p>${opening} ${claim} ${link}</p>`,
      sensational: `<p>${hype} ${claim}</p><p>${closing} ${link}</p>`,
    };
    const page = `<title>${fact.title}</title><article>${body[site.kind]}</article>`;
    return respond('text/html', page);
  }

  return async ({ url }) => {
    if (url.pathname === '/robots.txt') return respond('text/plain', 'User-agent: *\nAllow: /');

    const site = SITES.find(({ host }) => host === url.host);
    const fact = facts[Number(url.pathname.split('/')[1])];
    if (site && fact) return article(fact, site, url);

    const [, service = feed] =
      Object.entries(SERVICES).find(([path]) => url.pathname.endsWith(path)) ?? [];
    return service(listing(url));
  };
}
