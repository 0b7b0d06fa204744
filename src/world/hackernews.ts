// The front page of Hacker News, through its Algolia API.
import type { Context } from '../kernel.ts';
import { Fault } from '../lib/fault.ts';
import * as s from '../lib/schema.ts';
import { asText, dig } from '../lib/validate.ts';
import { textOf } from './markup.ts';

export const name = 'hackernews';
export const inject = ['config', 'world'];

export function apply(ctx: Context) {
  const { baseUrl } = ctx.config.options(
    name,
    s.object({ baseUrl: s.url({ default: 'https://hn.algolia.com' }) }),
  );

  async function pull() {
    const response = await ctx.world.fetch(
      `${baseUrl.replace(/\/$/, '')}/api/v1/search?tags=front_page&hitsPerPage=30`,
    );
    const hits = dig(response.json(), 'hits');
    if (!Array.isArray(hits)) throw new Fault('status', 'its answer has no list of stories');

    return hits.map((hit) => ({
      title: asText(dig(hit, 'title')),
      // A text post has no address of its own.
      url:
        asText(dig(hit, 'url')) || `https://news.ycombinator.com/item?id=${dig(hit, 'objectID')}`,
      summary: textOf(asText(dig(hit, 'story_text'))),
    }));
  }

  ctx.world.senses.define({ name, label: 'Hacker News', pull });
}
