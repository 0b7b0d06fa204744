// Gives a page to a grown sense or reader, and checks what comes back.
import type { Context } from '../../../kernel.ts';
import { parseHttpUrl, siteOf } from '../../../lib/address.ts';
import * as s from '../../../lib/schema.ts';
import { oneLine } from '../../../lib/text.ts';
import { decode } from '../../../parsers/charset.ts';
import type { Lead } from '../../reading/state.ts';
import type { Fetch } from '../../reading/web/fetch.ts';
import type { Download } from '../../reading/web/readers.ts';
import { runPart } from './run.ts';

/** A download with its bytes as text. */
export interface Page extends Download {
  text: string;
}

const MAX_LEADS = 50;
const LEADS = s.array(
  s.object({ url: s.string(), title: s.string(), summary: s.optional(s.string()) }),
);
const ARTICLE = s.object({ title: s.string({ default: '' }), text: s.string() });

export const mediaTypeOf = (contentType: string) => contentType.replace(/\s*;.*/, '').toLowerCase();

export const withText = (download: Download): Page => ({
  ...download,
  text: decode(download.bytes, download.contentType),
});

export async function fetchPage(fetch: Fetch, address: string): Promise<Page> {
  const { url, body, headers } = await fetch(address, { robots: true });
  return withText({ url, bytes: body, contentType: headers['content-type'] ?? 'text/html' });
}

const inputFor = (page: Page) => ({ ...page, bytes: Buffer.from(page.bytes).toString('base64') });

/** A lead must be on the page's own site or be written on the page, so a sense cannot send the agent elsewhere. */
export async function leadsFrom(ctx: Context, code: string, page: Page): Promise<Lead[]> {
  const written = page.text.replaceAll('&amp;', '&').replaceAll('\\/', '/');
  const leads = await runPart(ctx, code, inputFor(page), LEADS);

  return leads.slice(0, MAX_LEADS).flatMap(({ url: given, title, summary }) => {
    const url = parseHttpUrl(given, page.url)?.href;
    const isFromPage = url && (siteOf(url) === siteOf(page.url) || written.includes(given));
    return isFromPage && oneLine(title) ? { url, title: oneLine(title), summary } : [];
  });
}

export const articleFrom = (ctx: Context, code: string, page: Page) =>
  runPart(ctx, code, inputFor(page), ARTICLE);
