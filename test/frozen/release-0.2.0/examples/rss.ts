// Defines one sense for each configured feed.
//
//   { "plugins": { "rss": { "feeds": ["https://example.org/feed.xml"] } } }
import type { Context } from 'human-harness';

export const name = 'rss';
export const inject = ['config', 'world'];

export function apply(ctx: Context) {
  const address = {
    type: 'string',
    pattern: '^https?://[^\\s/]+\\S*$',
    description: 'the http or https address of a feed',
  } as const;
  const { feeds } = ctx.config.options<{ feeds: string[] }>(name, {
    type: 'object',
    properties: { feeds: { type: 'array', items: address, description: 'a list of addresses' } },
    required: ['feeds'],
  });

  // `"disable": ["sense:rss"]` disables all the feeds at once.
  if (ctx.config.disables('sense', name)) return;

  for (const [index, url] of feeds.entries()) {
    // The label names the feed in the story. It becomes the feed's title after the first fetch.
    let label = `RSS ${index + 1}`;

    ctx.world.senses.define({
      name: `rss-${index + 1}`,
      // With this, it is swept together with the feeds of `hh follow`.
      feed: url,

      get label() {
        return label;
      },

      async pull() {
        const feed = await ctx.world.feed(url);
        label = feed.title?.slice(0, 60) ?? label;

        return feed.items.flatMap(({ title, link, summary }) =>
          title && link ? [{ title, url: link, summary: summary ?? undefined }] : [],
        );
      },
    });
  }
}
