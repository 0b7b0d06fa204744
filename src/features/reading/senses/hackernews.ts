// A sense for the front page of Hacker News, through its Algolia API.
import type { Context } from '../../../kernel.ts';
import { asText, valueAt } from '../../../lib/validate.ts';
import { textOf } from '../../../parsers/markup.ts';
import type { Sense } from '../leads.ts';
import { configuredBaseUrl, requireList, urlWithQuery } from './endpoints.ts';

export function hackernews(ctx: Context): Sense {
  const baseUrl = configuredBaseUrl(ctx, 'hackernews', 'https://hn.algolia.com');

  async function pull() {
    const response = await ctx.world.fetch(
      urlWithQuery(baseUrl, 'api/v1/search', { tags: 'front_page', hitsPerPage: '30' }),
    );

    return requireList(response, 'hits').map((hit) => ({
      title: asText(valueAt(hit, 'title')),
      // A text post has no URL, so its discussion page is used.
      url:
        asText(valueAt(hit, 'url')) ||
        `https://news.ycombinator.com/item?id=${valueAt(hit, 'objectID')}`,
      summary: textOf(asText(valueAt(hit, 'story_text'))),
    }));
  }

  return { name: 'hackernews', label: 'Hacker News', pull };
}
