// Classifies an element by its tag, its ARIA role, and the words in its class and id.
import { BUILT_IN_LOCALES } from '../../locales/index.ts';
import { type Element, wordSet } from './element.ts';

/** Boilerplate surrounds an article. An `article` element is marked as holding the main text. */
export type Role = 'plain' | 'article' | 'boilerplate' | 'comments';

const NON_CONTENT_TAGS =
  wordSet(`script style title noscript template svg canvas iframe object video audio
  noembed noframes select textarea button label dialog rt rp annotation`);
const HIDING_STYLE = /display\s*:\s*none/i;
/** It keeps the element's room on the page, so an article with it is only waiting for a script. */
const INVISIBLE_STYLE = /visibility\s*:\s*hidden/i;
const HIDING_CLASS = /(?:^|\s)(?:sr-only|visually-?hidden|screen-reader-text)(?:\s|$)/;

const BOILERPLATE_TAGS = wordSet('nav aside footer header menu figcaption');
const BOILERPLATE_ROLES = wordSet(`navigation complementary contentinfo banner search menu menubar
  dialog alertdialog toolbar tooltip`);

const CLASS_NAMES = BUILT_IN_LOCALES.flatMap(({ pages }) => pages.classNames ?? []);

const COMMENT_WORDS = wordSet(CLASS_NAMES.map(({ comments }) => comments).join(' '));
const BOILERPLATE_WORDS = wordSet(CLASS_NAMES.map(({ boilerplate }) => boilerplate).join(' '));
const EMBED_WORDS = wordSet(CLASS_NAMES.flatMap(({ embeds }) => embeds ?? []).join(' '));
const IGNORED_PREFIXES = CLASS_NAMES.flatMap(
  ({ ignoredPrefixes }) => ignoredPrefixes?.split(/\s+/) ?? [],
);

/** The id of these elements is often generated from their text, so it does not indicate a role. */
const ANCHOR_TAGS = wordSet('h1 h2 h3 h4 h5 h6 section span a dt');

/** Classes such as "tag-social" and "has-sidebar" describe a topic or a layout, not a role. */
const IGNORED_CLASS = new RegExp(`(?:^|\\s)(?:${IGNORED_PREFIXES.join('|')})[-_]\\S*`, 'g');
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

/** Whether the element is hidden, or is of a kind that has no text of the page. */
export function isNonContent(element: Element): boolean {
  const { name, attributes } = element;
  if (NON_CONTENT_TAGS.has(name)) return true;

  return (
    (attributes.hidden !== undefined && attributes.hidden !== 'until-found') ||
    HIDING_STYLE.test(attributes.style ?? '') ||
    (INVISIBLE_STYLE.test(attributes.style ?? '') && roleOf(element) !== 'article') ||
    HIDING_CLASS.test(attributes.class ?? '')
  );
}

/** The role that a `class` or `id` value indicates. */
function roleOfName(name: string | undefined): Role {
  if (!name) return 'plain';

  let isBoilerplate = false;
  let isEmbed = false;

  for (const rawWord of name.replace(IGNORED_CLASS, '').match(WORD) ?? []) {
    const word = rawWord.toLowerCase();
    if (COMMENT_WORDS.has(word)) return 'comments';
    isBoilerplate ||= BOILERPLATE_WORDS.has(word);

    // A "social-embed" is a post that the article quotes.
    isEmbed ||= EMBED_WORDS.has(word);
  }
  if (CLASS_NAMES.some(({ article }) => article.test(name))) return 'article';
  return isBoilerplate && !isEmbed ? 'boilerplate' : 'plain';
}

export function roleOf({ name, attributes }: Element): Role {
  if (BOILERPLATE_TAGS.has(name)) return 'boilerplate';
  if (attributes.itemprop === 'articleBody') return 'article';
  if (BOILERPLATE_ROLES.has(attributes.role ?? '')) return 'boilerplate';

  const role = roleOfName(attributes.class);
  if (role !== 'plain') return role;

  const idRole = roleOfName(attributes.id);
  return ANCHOR_TAGS.has(name) && idRole !== 'comments' ? 'plain' : idRole;
}
