// A search through DuckDuckGo. It has no API, so this parses the first page of its HTML results.

import type { Context } from '../../../kernel.ts';
import { endpoint, parseHttpUrl } from '../../../lib/address.ts';
import { Fault } from '../../../lib/fault.ts';
import { t } from '../../../lib/translate.ts';
import { HOUR } from '../../../lib/units.ts';
import { decode } from '../../../parsers/charset.ts';
import { findByClass } from '../../../parsers/markup.ts';
import type { Search } from '../leads.ts';
import { configuredBaseUrl } from '../senses/endpoints.ts';
import type { Lead } from '../state.ts';

const TITLE_CLASS = 'result__a';
const SNIPPET_CLASS = 'result__snippet';
const MAX_QUERY_CHARS = 499;

/** A "bang" is a word that starts with "!". It makes DuckDuckGo redirect to another site. */
const BANGS = /(?<=^|\s)!\S*/g;
/** Detects a CAPTCHA page. Matches tags only, because the page repeats the query as text. */
const CHALLENGE = /<\w+\s[^<>]{0,300}(?:id="challenge-form|class="anomaly-modal)/;

/** Returns a result's target URL, or an empty string for an advertisement. */
function resultUrl(href = ''): string {
  const link = parseHttpUrl(href, 'https://duckduckgo.com');
  const isDuckDuckGo = (url?: URL) => url?.hostname === 'duckduckgo.com';
  const target = isDuckDuckGo(link) ? parseHttpUrl(link?.searchParams.get('uddg') ?? '') : link;
  return target && !isDuckDuckGo(target) ? target.href : '';
}

export function duckduckgo(ctx: Context): Search {
  const baseUrl = configuredBaseUrl(ctx, 'duckduckgo', 'https://html.duckduckgo.com');

  async function find(query: string) {
    const q = query.replace(BANGS, '').trim().slice(0, MAX_QUERY_CHARS);
    if (!q) return [];

    const { body, headers } = await ctx.world.fetch(endpoint(baseUrl, 'html/'), {
      form: { q },
    });
    const html = decode(body, headers['content-type']);
    const leads: Lead[] = [];

    for (const { className, href, text } of findByClass(html, [TITLE_CLASS, SNIPPET_CLASS])) {
      const last = leads.at(-1);
      if (className === TITLE_CLASS) leads.push({ title: text, url: resultUrl(href) });
      else if (last) last.summary = text;
    }

    if (leads.length === 0 && CHALLENGE.test(html)) {
      const message = t`it asks for proof of being human, so it is left alone for an hour`;
      throw new Fault('blocked', message, { retryAfterMs: HOUR });
    }
    return leads;
  }

  return { name: 'duckduckgo', label: 'DuckDuckGo', find };
}
