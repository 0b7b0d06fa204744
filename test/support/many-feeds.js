// A loopback site with numbered feeds, and a home whose model and web are on loopback too.
import { engineAt, homeFor } from './home.js';
import { goodModel, html, PROSE, promptName, serve } from './servers.js';
import { tagged } from './talking-life.js';

export const titleOf = (feed, entry) =>
  `Story ${feed}/${entry}: why the harbour wall was rebuilt twice in a decade`;

/** The oldest entry comes first, as some feeds have it. */
function feedBody(feed, entries, title) {
  const item = (_, entry) =>
    `<item><title>${title(feed, entry)}</title><link>/page/${feed}/${entry}</link>` +
    `<pubDate>${new Date(Date.UTC(2026, 0, 1 + entry)).toUTCString()}</pubDate>` +
    `<description>${PROSE.repeat(5)}</description></item>`;
  return `<rss><channel><title>Feed ${feed}</title>${Array.from({ length: entries }, item).join('')}</channel></rss>`;
}

/** `special` has handlers by path. `entries` may be changed, to publish. */
export async function feedSite(t, { special = {}, title = titleOf, entries = 30 } = {}) {
  const site = await serve(t, (request) => {
    const [, kind, feed] = request.url.split('/');
    const etag = `"${site.entries}"`;

    if (special[request.url]) return special[request.url](request);
    if (kind === 'page') return html('Tides', [PROSE, PROSE]);
    if (kind !== 'feeds') return { status: 404 };
    if (request.headers['if-none-match'] === etag) return { status: 304 };
    return { headers: { etag }, body: feedBody(feed, site.entries, title) };
  });

  const feeds = (count) => Array.from({ length: count }, (_, n) => `${site.url}/feeds/${n}`);
  return Object.assign(site, { entries, feeds });
}

const opmlOf = (addresses) =>
  `<opml><body>${addresses.map((url) => `<outline xmlUrl="${url}"/>`).join('')}</body></opml>`;

export async function followingHome(t, site, config = {}) {
  const model = await serve(t, goodModel);
  const web = { allowHosts: [site.host], minDelayMs: 0 };
  const home = homeFor(t, { engine: engineAt(model), web, ...config });
  home.write('persona/persona.json', { name: 'Test', timezone: 'UTC', interests: ['swifts'] });

  const triages = () => model.requests.filter((request) => promptName(request) === 'triage');
  const headlines = () =>
    triages()
      .map(({ json }) => tagged(json.messages[1].content, 'headlines'))
      .join('\n');

  function followAll(addresses) {
    home.write('all.opml', opmlOf(addresses));
    return home.hh('follow', home.path('all.opml'));
  }
  return { home, model, triages, headlines, followAll };
}
