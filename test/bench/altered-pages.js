// Whether extraction rests on general signs: the same pages, each with one kind of sign taken away.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { decode } from '../../dist/src/parsers/charset.js';
import { printTable } from './measure.js';
import { EXTRACTORS, loadPages } from './pages.js';
import { scorePage, scoreSet, TOKENS } from './shingles.js';

/** The characters that are left of a shortened article, at least. */
const SHORT_LENGTH = { en: 400, zh: 120 };

const lettersOf = (text) => text.replace(/[^\p{L}\p{N}]/gu, '');
const scrambled = (name) => `x${createHash('sha1').update(name).digest().readUInt32BE()}`;

function scrambleNames(html) {
  const scramble = (_, start, names) => start + names.replace(/\S+/g, scrambled);
  return html
    .replace(/(\s(?:class|id)\s*=\s*["'])([^"']*)/gi, scramble)
    .replace(/(\s(?:class|id)=)([\w-]+)/gi, scramble);
}

function withOnlyDivs(html) {
  return scrambleNames(html)
    .replace(/<(\/?)(?:article|main|nav|aside|header|footer|section|h1)(?=[\s>])/gi, '<$1div')
    .replace(/\s(?:role|itemprop)=/gi, ' data-x=');
}

/** Calls `edit` with each text node that has letters, and returns the new HTML. */
function editText({ html }, edit) {
  const { document } = parseHTML(html);

  for (const element of document.querySelectorAll('*:not(script):not(style):not(title):not(h1)')) {
    for (const node of [...element.childNodes]) {
      const letters = node.nodeType === node.TEXT_NODE && lettersOf(node.data);
      if (letters) edit(node, letters, document);
    }
  }
  return document.toString();
}

/** Keeps the first lines of the true text, and removes the others from the page. */
function shorten(page, language) {
  const end = page.text.indexOf('\n', SHORT_LENGTH[language]);
  if (end < 0) return {};

  const text = page.text.slice(0, end);
  const [kept, dropped] = [lettersOf(text), lettersOf(page.text.slice(end))];
  const html = editText(page, (node, letters) => {
    if (dropped.includes(letters) && !kept.includes(letters)) node.remove();
  });
  return { html, text };
}

function breakLines(page) {
  const wanted = lettersOf(page.text);
  const html = editText(page, (node, letters, document) => {
    if (!wanted.includes(letters)) return;

    const clauses = node.data.split(/(?<=[，。；！？]|[,.;!?] )/);
    node.replaceWith(
      ...clauses.flatMap((clause) => [document.createElement('br'), clause]).slice(1),
    );
  });
  return { html };
}

export const ALTERATIONS = {
  'classes and ids scrambled': ({ html }) => ({ html: scrambleNames(html) }),
  'also no semantic tags': ({ html }) => ({ html: withOnlyDivs(html) }),
  'article cut short': shorten,
  'a line for each clause': breakLines,
};

export function alter(page, alteration, language) {
  const original = { ...page, html: decode(page.bytes) };
  const altered = { ...original, ...alteration(original, language) };
  // The byte order mark overrules the charset that the page declares.
  return { ...altered, bytes: Buffer.from(`\ufeff${altered.html}`) };
}

export function run(dataFolder) {
  const rows = Object.entries(TOKENS).flatMap(([language, token]) => {
    const originals = loadPages(join(dataFolder, 'pages', language));

    return Object.entries(ALTERATIONS).map(([name, alteration]) => {
      const pages = originals.map((page) => alter(page, alteration, language));
      const scores = Object.values(EXTRACTORS).map(({ extract, text }) =>
        scoreSet(pages.map((page) => scorePage(page.text, text(extract(page)), token))),
      );
      return [language, name, ...scores.map(({ f1 }) => f1.toFixed(3))];
    });
  });
  printTable(['pages', 'alteration', ...Object.keys(EXTRACTORS)], rows);
}
