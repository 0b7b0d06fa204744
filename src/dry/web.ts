// A small invented web behind the net door. It answers as the real services do, so the real
// senses, searches, manners and extractor run against it.
import type { TimeSource } from '../ground/time.ts';
import type { RawResponse, Transport } from '../ground/transport.ts';
import { createDice, type Dice } from '../lib/dice.ts';
import { HOUR } from '../lib/units.ts';
import type { Fact } from './facts.ts';

type Listing = { title: string; url: string }[];

const SITES = [
  'fieldnotes.example',
  'marginalia.example',
  'longtable.example',
  'dailywonder.example',
];
/** A listing has about this many stories, and is replaced this often. */
const STORIES = 10;
const EDITION = HOUR;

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

export function simulatedWeb(facts: Fact[], time: TimeSource): Transport {
  const addressOf = (fact: Fact, dice: Dice) =>
    `https://${dice.pick(SITES)}/${facts.indexOf(fact)}/${encodeURIComponent(fact.title)}/${dice.id()}`;

  function listing(url: URL): Listing {
    const dice = createDice(`${time.seed}/${url.href}/${Math.floor(time.now() / EDITION)}`);
    const query = url.searchParams.get('q') ?? '';
    const asked = facts.find((fact) => fact.question.includes(query) && query.length > 0);
    const matches = facts.filter(({ topic }) => topic === asked?.topic || topic.name === query);

    const drawn = Array.from({ length: STORIES }, () =>
      dice.pick(matches.length > 0 ? matches : facts),
    );
    return [...new Set(asked ? [asked, ...drawn] : drawn)].map((fact) => ({
      title: fact.title,
      url: addressOf(fact, dice),
    }));
  }

  function article(fact: Fact, url: URL): RawResponse {
    const claim = createDice(`${time.seed}/${facts.indexOf(fact)}`).pick(fact.claims);
    const [opening, closing] = fact.topic.filler;

    const dice = createDice(`${time.seed}/${url.href}`);
    const next = dice.pick(facts.filter((other) => other !== fact && other.topic === fact.topic));
    const link = `<a href="${addressOf(next, dice)}">${next.question}</a>`;

    return respond(
      'text/html',
      `<title>${fact.title}</title><article><p>${opening} ${claim}</p><p>${closing} ${link}</p></article>`,
    );
  }

  return async ({ url }) => {
    if (url.pathname === '/robots.txt') return respond('text/plain', 'User-agent: *\nAllow: /');

    const fact = SITES.includes(url.host) ? facts[Number(url.pathname.split('/')[1])] : undefined;
    if (fact) return article(fact, url);

    const [, service = feed] =
      Object.entries(SERVICES).find(([path]) => url.pathname.endsWith(path)) ?? [];
    return service(listing(url));
  };
}
