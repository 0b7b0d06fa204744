// English words and patterns for reading web pages and feeds.
import type { PageTables } from '../text-types.ts';

export const pages: PageTables = {
  blockers: {
    script: [
      /\b(?:enable|requires?|turn on|needs?)\b.{0,30}\bjavascript/i,
      /javascript.{0,30}\b(?:disabled|required|enabled)/i,
    ],
    login: [
      /\b(?:(?:log|sign) ?(?:in|up)|subscribe|subscribers?|password|create an? (?:free )?account)\b/i,
    ],
    captcha: [
      /\b(?:captcha|not a (?:ro)?bot|checking your browser)\b/i,
      /^just a moment\b/i,
      /\b(?:confirm|verify|verifying|prove)\b.{0,50}\bhuman\b/i,
    ],
  },

  classNames: {
    comments: 'comment comments commentlist replies respond',
    boilerplate: `nav navbar navigation menu breadcrumb breadcrumbs crumb crumbs
      pagination pager prev next toolbar sidebar aside rail footer foot masthead
      related recommend recommended recommendations popular trending readmore
      share shares sharing social follow newsletter subscribe subscription signup login cta
      ad ads advert advertisement advertising sponsor sponsored promo banner
      cookie cookies consent modal popup tooltip
      byline author bio meta date dateline timestamp tags copyright disclaimer disclosure
      caption credit credits gallery slideshow carousel`,
    embeds: 'embed',
    ignoredPrefixes: 'tag category has with no is',
    article: /(?:article|entry|post|story|news)[-_]{0,2}(?:body|content|text)(?![\w-])/i,
  },

  credits: [
    /\b(?:[Aa]ccording to|[Rr]eported by|[Ss]ource:|[Vv]ia|[Cc]iting) (?:the )?((?:\p{Lu}[\p{L}&-]+ ?){1,4})/gu,
    /\((AP|AFP|Reuters|UPI|Xinhua|Bloomberg|PRNewswire|BUSINESS WIRE|GLOBE NEWSWIRE)\)/g,
  ],
  negations: [/\b(?:not(?! only)|never|no|nobody|nothing|none|cannot|neither)\b|n['’]t\b/gi],

  feedDates: {
    patterns: [
      // 2 Mar 2024, 02-March-24
      /\b(?<day>\d\d?)(?:st|nd|rd|th|\.)?[ -](?<month>[a-z]{3})[a-z]*[.,]?[ -](?<year>\d{4}|\d\d)\b/,
      // March 2nd, 2024, and Sat Mar 2 01:30:00 UTC 2024
      /\b(?<month>[a-z]{3})[a-z]*\.? (?<day>\d\d?)(?:st|nd|rd|th)?,?(?<clock> \d+:.*)? (?<year>\d{4})\b/,
    ],
    months: 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' '),
    timePrefix: 'at ',
    am: 'am\\b',
    pm: 'pm\\b',
  },
};
