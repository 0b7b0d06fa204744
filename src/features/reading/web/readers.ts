// Downloads a URL and turns it into text, with the reader that accepts that kind of page.

import { parseHttpUrl } from '../../../lib/address.ts';
import { withDeadline } from '../../../lib/deadline.ts';
import { Fault, messageOf } from '../../../lib/fault.ts';
import type { Registry } from '../../../lib/registry.ts';
import { oneLine, plain } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import { MINUTE } from '../../../lib/units.ts';
import { asList, asText } from '../../../lib/validate.ts';
import { type Article, extractArticle } from '../../../parsers/article.ts';
import { blockedReason, mayNeedScripts } from '../../../parsers/blocked-page.ts';
import { decode } from '../../../parsers/charset.ts';
import type { Fetch } from './fetch.ts';

export interface Download {
  /** The final URL, after any redirects. */
  url: string;
  contentType: string;
  bytes: Uint8Array;
}

export interface Reader {
  name: string;
  accepts(download: Download): boolean;
  /** The `html` reader throws the code `needs-scripts` for a page that scripts might fill. */
  read(download: Download): Partial<Article> | Promise<Partial<Article>>;
}

export interface Page extends Article {
  url: string;
}

const READ_TIMEOUT_MS = 3 * MINUTE;

export const BUILT_IN_READERS: Reader[] = [
  {
    name: 'text',
    accepts: ({ contentType }) => /^text\/(?:plain|markdown)/i.test(contentType),
    read: ({ bytes, contentType }) => ({ text: decode(bytes, contentType) }),
  },
  {
    name: 'html',
    accepts: ({ contentType }) => /^(?:text\/html|application\/xhtml)/i.test(contentType),

    read(download) {
      const article = extractArticle(download.bytes, download);
      const blockReason = blockedReason(article.text);
      if (!blockReason) return article;

      throw new Fault(mayNeedScripts(article) ? 'needs-scripts' : 'blocked', blockReason);
    },
  },
];

/** Returns the function that turns bytes into text, with the reader that accepts them. */
export function createDownloadReader(readers: Registry<Reader>) {
  return async function readDownload(download: Download): Promise<Article> {
    // The most recently defined reader wins, so that a plugin can override a built-in one.
    const reader = readers.all().findLast((candidate) => candidate.accepts(download));
    if (!reader) {
      throw new Error(
        t`no reader takes ${download.contentType}. A plugin can add one, as "pdf" does`,
      );
    }

    const pending = reader.read(download);
    const { title, text, links } = await withDeadline(
      READ_TIMEOUT_MS,
      t`the reader "${reader.name}"`,
      pending,
    );
    if (!asText(text).trim()) throw new Error(t`it has no text`);

    return {
      title: oneLine(asText(title)),
      text: plain(asText(text)).trim(),
      links: asList(links).flatMap((link) => parseHttpUrl(asText(link), download.url)?.href ?? []),
    };
  };
}

export function createPageLoader(fetch: Fetch, readers: Registry<Reader>) {
  const readDownload = createDownloadReader(readers);

  return async function read(address: string): Promise<Page> {
    const { url, body, headers } = await fetch(address, { robots: true });
    const download = { url, bytes: body, contentType: headers['content-type'] ?? 'text/html' };

    try {
      return { url, ...(await readDownload(download)) };
    } catch (error) {
      throw new Fault('no-article', t`there is nothing to read at ${url}: ${messageOf(error)}`);
    }
  };
}
