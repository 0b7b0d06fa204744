// DuckDuckGo, which has no API: the first page of its plain HTML results.
import type { Context } from '../../../kernel.ts';
import { webUrl } from '../../../lib/address.ts';
import { Fault } from '../../../lib/fault.ts';
import { HOUR } from '../../../lib/units.ts';
import { decode } from '../../../parsers/charset.ts';
import { findByClass } from '../../../parsers/markup.ts';
import type { Search } from '../leads.ts';
import type { Lead } from '../reading-list.ts';
import { addressAt, baseUrlOf } from '../senses/endpoints.ts';

const TITLE = 'result__a';
const SNIPPET = 'result__snippet';
const MAX_LENGTH = 499;

/** A word that starts with "!" is a command to redirect elsewhere. */
const BANGS = /(?<=^|\s)!\S*/g;
/** Matched as markup, since the page echoes the query as text. */
const CHALLENGE = /<\w+\s[^<>]{0,300}(?:id="challenge-form|class="anomaly-modal)/;

/** Where a result leads; nowhere if it is an advertisement. */
function targetOf(href = ''): string {
  const link = webUrl(href, 'https://duckduckgo.com');
  const isOwn = (url?: URL) => url?.hostname === 'duckduckgo.com';
  const target = isOwn(link) ? webUrl(link?.searchParams.get('uddg') ?? '') : link;
  return target && !isOwn(target) ? target.href : '';
}

export function duckduckgo(ctx: Context): Search {
  const baseUrl = baseUrlOf(ctx, 'duckduckgo', 'https://html.duckduckgo.com');

  async function find(query: string) {
    const q = query.replace(BANGS, '').trim().slice(0, MAX_LENGTH);
    if (!q) return [];

    const { body, headers } = await ctx.world.fetch(addressAt(baseUrl, 'html/', { q }));
    const html = decode(body, headers['content-type']);
    const leads: Lead[] = [];

    for (const { className, href, text } of findByClass(html, [TITLE, SNIPPET])) {
      const last = leads.at(-1);
      if (className === TITLE) leads.push({ title: text, url: targetOf(href) });
      else if (last) last.summary = text;
    }

    if (leads.length === 0 && CHALLENGE.test(html)) {
      const message = 'it asks for proof of being human, so it is left alone for an hour';
      throw new Fault('blocked', message, { retryAfterMs: HOUR });
    }
    return leads;
  }

  return { name: 'duckduckgo', label: 'DuckDuckGo', find };
}
