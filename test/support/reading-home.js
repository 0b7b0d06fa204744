import { engineAt, homeFor } from './home.js';
import { goodModel, html, rss, serve } from './servers.js';

const PAGE = html('Tides', [
  'The sun raises tides too, with a little under half the strength of the moon.',
]);
const FEED = rss([1, 2, 3].map((n) => ({ title: `Tides, part ${n}`, link: `/${n}` })));

export async function readingHome(t, answer = goodModel, engine = {}) {
  const model = await serve(t, answer);
  const betsAtFetch = [];
  const site = await serve(t, ({ url }) => {
    if (url === '/feed') return FEED;
    if (url === '/robots.txt') return { status: 404 };
    betsAtFetch.push(home.doc('shelf').kept.find((item) => item.url.endsWith(url)).bet);
    return PAGE;
  });

  const home = homeFor(t, {
    engine: engineAt(model, engine),
    web: { allowHosts: [site.host], minDelayMs: 0 },
    plugins: { rss: { feeds: [`${site.url}/feed`] } },
  });
  return { home, model, betsAtFetch };
}
