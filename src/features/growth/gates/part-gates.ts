// The gates of a sense, a reader and a card. Each runs the function in the sandbox, on what the life really has.
import type { Context } from '../../../kernel.ts';
import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import { termCoverage } from '../../../lib/similarity.ts';
import { bullets, cut, oneLine } from '../../../lib/text.ts';
import type { Fetch } from '../../reading/web/fetch.ts';
import { cardFrom, cardInput } from '../parts/cards.ts';
import { articleFrom, fetchPage, leadsFrom, type Page } from '../parts/pages.ts';

const LEADS_SHOWN = 5;
const MIN_TEXT_LENGTH = 200;
/** This share of the terms of a reader's text must be on the page. */
const MIN_COVERAGE = 0.8;
/** A word that no page has. */
const MARKER = 'Zyqvex';

function fail(cause: string): never {
  throw new Fault('gate', cause);
}

/** Changes a word of the result on the page. A function that reads the page, and has not learnt it by heart, follows. */
async function checkFollowsPage(page: Page, result: string, run: (page: Page) => Promise<string>) {
  const words = result.match(/\p{sc=Han}{2}|\p{L}{4,}/gu) ?? [];
  const candidates = [...new Set(words)].filter((word) => page.text.includes(word)).slice(0, 3);

  for (const word of candidates) {
    const text = page.text.replaceAll(word, MARKER);
    const changed = await run({ ...page, text, bytes: Buffer.from(text) }).catch((error) => {
      if (codeOf(error) !== 'gate') throw error;
      return '';
    });
    if (changed.includes(MARKER)) return;
  }
  fail(
    'When words of the page are changed, the result does not change with them. It must come from the page.',
  );
}

/** These three resolve to a report for the owner. */
export async function checkSense(ctx: Context, code: string, page: Page, fetch: Fetch) {
  const titlesOn = async (one: Page) =>
    (await leadsFrom(ctx, code, one)).map(({ title }) => title).join('\n');
  const leads = (await leadsFrom(ctx, code, page)).filter(({ url }) => url !== page.url);
  const [first] = leads;
  if (!first)
    fail('It finds no lead. A lead needs a title, and an address on that site or on that page.');

  await checkFollowsPage(page, leads.map(({ title }) => title).join('\n'), titlesOn);
  await fetchPage(fetch, first.url).catch((error: unknown) => {
    if (codeOf(error) === 'stopped') throw error;
    fail(`Its first lead, ${first.url}, cannot be fetched: ${messageOf(error)}`);
  });

  const lines = leads.slice(0, LEADS_SHOWN).map(({ title, url }) => `${cut(title, 100)} ${url}`);
  return `On ${page.url} it finds ${leads.length} leads, and the first can be fetched:\n${bullets(lines)}`;
}

export async function checkReader(ctx: Context, code: string, pages: readonly Page[]) {
  const textOn = async (page: Page) => (await articleFrom(ctx, code, page)).text;
  const lines: string[] = [];

  for (const page of pages) {
    const text = await textOn(page);
    if (text.length < MIN_TEXT_LENGTH)
      fail(`On ${page.url} it finds only ${text.length} characters.`);
    if (/<\/(?:p|div|span|script|a)>/i.test(text))
      fail(`Its text of ${page.url} still has HTML tags.`);

    // JSON may spell the page's characters as escapes.
    const written = page.text.replace(/\\u([\da-f]{4})/gi, (_, hex) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    );
    if (termCoverage(text, written) < MIN_COVERAGE)
      fail(`Its text of ${page.url} has words that the page has not.`);

    await checkFollowsPage({ ...page, text: written }, text, textOn);
    lines.push(`${page.url}: ${text.length} characters. "${cut(oneLine(text), 200)}"`);
  }
  return `It reads these pages:\n${bullets(lines)}`;
}

export async function checkCard(ctx: Context, code: string) {
  const input = cardInput(ctx);
  await cardFrom(ctx, code, { ...input, beliefs: [], bets: [], interests: [], sources: [] });

  const { text, rows } = await cardFrom(ctx, code, input);
  if (!text && rows.length === 0) fail('It shows nothing.');
  return `Today it shows: ${text}\n${bullets(rows.map(({ label, value }) => `${label} ${value}`))}`;
}
