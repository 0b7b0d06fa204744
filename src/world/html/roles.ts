// What an element says about itself, through its tag, its ARIA role and the words in its class.
import { type Element, setOf } from './tree.ts';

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

const ARTICLE_NAME = /(?:article|entry|post|story|news)[-_]{0,2}(?:body|content|text)(?![\w-])/i;

/** Classes such as "tag-social" and "has-sidebar" tell of a subject or a layout, not of a role. */
const DESCRIBING_CLASS = /(?:^|\s)(?:tag|category|has|with|no|is)[-_]\S*/g;
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

/** Whether a reader would see no words of the page in it. */
export function isUnread({ name, attributes }: Element): boolean {
  if (UNREAD_TAGS.has(name)) return true;
  if (attributes.size === 0) return false;

  return (
    (attributes.has('hidden') && attributes.get('hidden') !== 'until-found') ||
    HIDING_STYLE.test(attributes.get('style') ?? '') ||
    HIDING_CLASS.test(attributes.get('class') ?? '')
  );
}

function roleInName(name: string): Role {
  const words = name.replace(DESCRIBING_CLASS, '').match(WORD) ?? [];
  const has = (known: ReadonlySet<string>) => words.some((word) => known.has(word.toLowerCase()));

  if (ARTICLE_NAME.test(name) && !has(COMMENT_WORDS)) return 'article';
  if (has(COMMENT_WORDS)) return 'comments';
  return has(FURNITURE_WORDS) ? 'furniture' : 'plain';
}

/** Gives a judge for one page, which remembers the class names that it has met. */
export function createRoleJudge(): (element: Element) => Role {
  const known = new Map<string, Role>();

  function roleOfName(name: string | undefined): Role {
    if (!name) return 'plain';
    const role = known.get(name) ?? roleInName(name);
    known.set(name, role);
    return role;
  }

  return ({ name, attributes }) => {
    if (FURNITURE_TAGS.has(name)) return 'furniture';
    if (attributes.size === 0) return 'plain';
    if (attributes.get('itemprop') === 'articleBody') return 'article';
    if (FURNITURE_ROLES.has(attributes.get('role') ?? '')) return 'furniture';

    // The id of a heading or a section is made from its words, which may be about anything.
    const role = roleOfName(attributes.get('class'));
    const idIsAnchor = /^(?:h\d|section|span|a|dt)$/.test(name);
    const idRole = roleOfName(attributes.get('id'));
    if (role !== 'plain') return role;
    return idIsAnchor && idRole !== 'comments' ? 'plain' : idRole;
  };
}
