// A sense for new papers on arXiv, and a reader that prefers a paper's full text to its abstract.

import type { Context } from '../../../kernel.ts';
import { isPending } from '../../../lib/cooldowns.ts';
import { Fault } from '../../../lib/fault.ts';
import * as s from '../../../lib/schema.ts';
import { t } from '../../../lib/translate.ts';
import { DAY } from '../../../lib/units.ts';
import { extractArticle } from '../../../parsers/article.ts';
import { parseFeed } from '../../../parsers/feed.ts';
import type { Sense } from '../leads.ts';
import type { Lead } from '../state.ts';
import type { Reader } from '../web/readers.ts';
import { urlWithQuery } from './endpoints.ts';

const OPTIONS = s.object({
  baseUrl: s.url({ default: 'https://export.arxiv.org' }),
  categories: s.array(
    s.string({ pattern: '^[\\w.*-]+$', description: t`a category such as "cs.AI"` }),
    {
      minItems: 1,
      description: t`a list of one or more categories`,
      default: ['q-bio.NC', 'physics.pop-ph', 'physics.hist-ph', 'cs.PL'],
    },
  ),
});

export function arxiv(ctx: Context): { sense: Sense; reader: Reader } {
  const options = ctx.config.options('arxiv', OPTIONS);
  return { sense: newPapersSense(ctx, options), reader: fullTextReader(ctx, options) };
}

function newPapersSense(
  { time, world }: Context,
  { baseUrl, categories }: s.Infer<typeof OPTIONS>,
): Sense {
  const address = urlWithQuery(baseUrl, 'api/query', {
    search_query: categories.map((category) => `cat:${category}`).join(' OR '),
    sortBy: 'submittedDate',
    sortOrder: 'descending',
    max_results: '30',
  });
  let cache = { leads: [] as Lead[], expires: 0 };

  async function pull() {
    // The listing changes daily, so it is cached. An empty one is often a glitch, and is refetched.
    if (cache.leads.length > 0 && isPending(cache.expires, time.now(), DAY)) return cache.leads;

    const { url, body } = await world.fetch(address, { tolerate: (status) => status === 400 });
    const { items } = parseFeed(body, { url });

    const error = items.find(({ link }) => link?.includes('/api/errors'));
    if (error) throw new Fault('status', t`it reports an error: ${error.summary}`);

    // Drops the version suffix, so that all versions of a paper have the same URL.
    const leads = items.map(({ title, link, summary }) => ({
      title: title ?? '',
      url: link?.replace(/v\d+$/, '') ?? '',
      summary: summary ?? '',
    }));
    cache = { leads, expires: time.now() + DAY };
    return leads;
  }

  return { name: 'arxiv', label: 'arXiv', pull };
}

function fullTextReader({ world }: Context, { baseUrl }: s.Infer<typeof OPTIONS>): Reader {
  const hosts = ['arxiv.org', new URL(baseUrl).host];

  async function fetchArticle(address: string) {
    const { url, headers, body } = await world.fetch(address, { robots: true });
    return extractArticle(body, { url, contentType: headers['content-type'] });
  }

  return {
    name: 'arxiv',

    accepts({ url }) {
      const { host, pathname } = new URL(url);
      return hosts.includes(host) && pathname.startsWith('/abs/');
    },

    // Keeps the longer text: for a paper with no HTML, arXiv returns an error, a notice or the
    // abstract.
    async read(download) {
      const abstract = extractArticle(download.bytes, download);
      const full = await fetchArticle(download.url.replace('/abs/', '/html/')).catch(
        () => abstract,
      );
      return full.text.length > abstract.text.length ? full : abstract;
    },
  };
}
