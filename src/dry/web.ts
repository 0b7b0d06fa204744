// A small invented web behind the net door. It answers as the real services do, so the real
// senses, manners and extractor run against it.
import type { TimeSource } from '../ground/time.ts';
import type { RawResponse, Transport } from '../ground/transport.ts';
import { createDice } from '../lib/dice.ts';
import { HOUR } from '../lib/units.ts';
import type { Fact } from './facts.ts';

const SITES = [
  'fieldnotes.example',
  'marginalia.example',
  'longtable.example',
  'dailywonder.example',
];
/** A front page has this many stories, and is replaced this often. */
const STORIES = 10;
const EDITION = HOUR;

const respond = (type: string, text: string): RawResponse => ({
  status: 200,
  headers: { 'content-type': `${type}; charset=utf-8` },
  body: Buffer.from(text),
});

export function simulatedWeb(facts: Fact[], time: TimeSource): Transport {
  function frontPage(place: string) {
    const dice = createDice(`${time.seed}/${place}/${Math.floor(time.now() / EDITION)}`);
    const chosen = new Set(Array.from({ length: STORIES }, () => dice.pick(facts)));

    return [...chosen].map((fact) => ({
      title: fact.title,
      url: `https://${dice.pick(SITES)}/${facts.indexOf(fact)}/${dice.id()}`,
    }));
  }

  function article(fact: Fact): string {
    const claim = createDice(`${time.seed}/${facts.indexOf(fact)}`).pick(fact.claims);
    const [opening, closing] = fact.topic.filler;
    return `<title>${fact.title}</title><article><p>${opening} ${claim}</p><p>${closing}</p></article>`;
  }

  function feed(url: URL): string {
    const items = frontPage(url.href).map(
      ({ title, url: link }) => `<item><title>${title}</title><link>${link}</link></item>`,
    );
    return `<rss><channel>${items.join('')}</channel></rss>`;
  }

  return async ({ url }) => {
    const fact = SITES.includes(url.host) ? facts[Number(url.pathname.split('/')[1])] : undefined;
    if (fact) return respond('text/html', article(fact));

    if (url.pathname.endsWith('/api/v1/search')) {
      return respond('application/json', JSON.stringify({ hits: frontPage('hackernews') }));
    }
    return respond('application/rss+xml', feed(url));
  };
}
