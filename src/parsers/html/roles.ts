// What an element says about itself, through its tag, its ARIA role and the words in its class.
import { type Element, setOf } from './element.ts';

/** Furniture is whatever stands around an article. An `article` is what claims to hold its text. */
export type Role = 'plain' | 'article' | 'furniture' | 'comments';

const UNREAD_TAGS = setOf(`script style title noscript template svg canvas iframe object video audio
  noembed noframes select textarea button label dialog rt rp annotation`);
const HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const HIDING_CLASS = /(?:^|\s)(?:sr-only|visually-?hidden|screen-reader-text)(?:\s|$)/;

const FURNITURE_TAGS = setOf('nav aside footer header menu figcaption');
const FURNITURE_ROLES = setOf(`navigation complementary contentinfo banner search menu menubar
  dialog alertdialog toolbar tooltip`);

const COMMENT_WORDS = setOf('comment comments commentlist replies respond');
const FURNITURE_WORDS = setOf(`nav navbar navigation menu breadcrumb breadcrumbs crumb crumbs
  pagination pager prev next toolbar sidebar aside rail footer foot masthead
  related recommend recommended recommendations popular trending readmore
  share shares sharing social follow newsletter subscribe subscription signup login cta
  ad ads advert advertisement advertising sponsor sponsored promo banner
  cookie cookies consent modal popup tooltip
  byline author bio meta date dateline timestamp tags copyright disclaimer disclosure
  caption credit credits gallery slideshow carousel`);

/** The id of a heading or a section is made from its words, which may be about anything. */
const ANCHOR_TAGS = setOf('h1 h2 h3 h4 h5 h6 section span a dt');

const ARTICLE_NAME = /(?:article|entry|post|story|news)[-_]{0,2}(?:body|content|text)(?![\w-])/i;

/** Classes such as "tag-social" and "has-sidebar" tell of a subject or a layout, not of a role. */
const DESCRIBING_CLASS = /(?:^|\s)(?:tag|category|has|with|no|is)[-_]\S*/g;
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

/** Whether a reader would see no words of the page in it. */
export function isUnread({ name, attributes }: Element): boolean {
  if (UNREAD_TAGS.has(name)) return true;

  return (
    (attributes.hidden !== undefined && attributes.hidden !== 'until-found') ||
    HIDING_STYLE.test(attributes.style ?? '') ||
    HIDING_CLASS.test(attributes.class ?? '')
  );
}

function roleInName(name: string): Role {
  let isFurniture = false;
  let isQuoted = false;

  for (const written of name.replace(DESCRIBING_CLASS, '').match(WORD) ?? []) {
    const word = written.toLowerCase();
    if (COMMENT_WORDS.has(word)) return 'comments';
    isFurniture ||= FURNITURE_WORDS.has(word);

    // A "social-embed" is a post that the article quotes.
    isQuoted ||= word === 'embed';
  }
  if (ARTICLE_NAME.test(name)) return 'article';
  return isFurniture && !isQuoted ? 'furniture' : 'plain';
}

/** Gives a judge for one page, which remembers the class names that it has met. */
export function createRoleJudge(): (element: Element) => Role {
  const known = new Map<string, Role>();

  function roleOfName(name: string | undefined): Role {
    if (!name) return 'plain';

    let role = known.get(name);
    if (!role) {
      role = roleInName(name);
      known.set(name, role);
    }
    return role;
  }

  return ({ name, attributes }) => {
    if (FURNITURE_TAGS.has(name)) return 'furniture';
    if (attributes.itemprop === 'articleBody') return 'article';
    if (FURNITURE_ROLES.has(attributes.role ?? '')) return 'furniture';

    const role = roleOfName(attributes.class);
    if (role !== 'plain') return role;

    const idRole = roleOfName(attributes.id);
    return ANCHOR_TAGS.has(name) && idRole !== 'comments' ? 'plain' : idRole;
  };
}
