// The types of each locale's `search.ts` and `pages.ts`. The code combines these tables from all
// built-in locales, because a text can be in any language, whatever the persona speaks.

export type DateUnit = 'day' | 'week' | 'month' | 'year';

/**
 * Regular expression sources for each kind of date in a query. They are matched against
 * lower-case, NFKC-normalised text. A group that holds digits is read as a number; any other is
 * passed to the `DateTables` of the same locale.
 */
export interface DatePatterns {
  /**
   * Groups: `month`, and optionally `day` and either `year` or `lastYear`. List longer forms first,
   * because each match is removed from the query.
   */
  calendarDate: readonly string[];
  /** Group: `year`. */
  calendarYear: string;
  /** "Three weeks ago". Groups: `count` and `unit`. */
  unitsAgo: string;
  /** "The past three weeks". Groups: `unit`, and optionally `count`. */
  pastUnits: string;
  threeDaysAgo?: string;
  twoDaysAgo?: string;
  yesterday: string;
  today: string;
  /**
   * Group: `weekday`, which means the latest such day up to today. The optional group `beforeToday`
   * excludes today, and `previousWeek` means that day of the previous calendar week.
   */
  weekday: string;
  lastWeekend: string;
  lastWeek: string;
  thisWeek: string;
  lastMonth: string;
  thisMonth: string;
  lastYear: string;
  thisYear: string;
}

export interface DateTables {
  patterns: DatePatterns;
  /** The value of a `count` or `day` group that is written in words. */
  parseNumber(word: string): number;
  /** The value of a `month` group that is written in words. January is 1. */
  parseMonth(word: string): number;
  /** The value of a `weekday` group. Monday is 0. */
  parseWeekday(word: string): number;
  /** The meaning of each `unit` group. */
  units: Record<string, DateUnit>;
}

export interface SearchTables {
  /** Words that say nothing about a text's subject, in lower case and separated by white space. */
  stopWords: string;
  /** Words so common that sharing one does not make a sentence an echo of an erased one. */
  everydayWords: string;
  /** Characters of grammar. A pair of characters with one of them is seldom a word. */
  functionCharacters?: string;
  /** Global patterns, deleted in order from lower-case text before it is split into terms. */
  ignoredForms: readonly RegExp[];
  /** Irregular words. Commas separate the entries, each a base form and then its other forms. */
  irregularForms?: string;
  /** Words that only look inflected, and must not be stemmed. White space separates them. */
  unstemmedWords?: string;
  /** Matches a query that asks when something happened. */
  asksWhen: RegExp;
  /** Matches a text in which speakers refer to themselves. */
  firstPerson: RegExp;
  /** Matches a text that says when something happened. */
  timeWords: RegExp;
  dates: DateTables;
}

/** Why a page withholds its content: it wants JavaScript, a login, or proof of a human reader. */
export type BlockerKind = 'script' | 'login' | 'captcha';

/** Words in `class` and `id` attributes. Lists are in lower case and separated by white space. */
export interface ClassNameTables {
  /** Words that mark readers' comments. */
  comments: string;
  /** Words that mark menus, advertisements and other boilerplate. */
  boilerplate: string;
  /** Words that mark content which the article quotes, and so override `boilerplate`. */
  embeds?: string;
  /** Prefixes of classes that describe a topic or a layout, not a role: "has" in "has-sidebar". */
  ignoredPrefixes?: string;
  /** Matches a name that marks the article's own text. */
  article: RegExp;
}

/** How feeds write dates, in lower case. A language omits what it does not use. */
export interface FeedDateTables {
  /** The words after the numbers of a year-month-day date. Each is a regular expression source. */
  yearSuffix?: string;
  monthSuffix?: string;
  daySuffix?: string;
  /** Dates with a month name. Groups: `year`, `month`, `day`, and `clock` if a time is inside. */
  patterns?: readonly RegExp[];
  /** The values of the `month` group in `patterns`, from January. */
  months?: readonly string[];
  /** The word between a date and its time. It is a regular expression source. */
  timePrefix?: string;
  /** The words after a 12-hour time. Each is a regular expression source. */
  am?: string;
  pm?: string;
}

export interface PageTables {
  /** Patterns for the notices that a page shows in place of its content. */
  blockers: Record<BlockerKind, readonly RegExp[]>;
  /** Omitted if sites in this language name all their classes in English. */
  classNames?: ClassNameTables;
  /** Patterns for the stock lines around an article, such as its editor's name or a disclaimer. */
  stockLines?: readonly RegExp[];
  /** Matches the date with which a letter or an official notice is signed. */
  signingDate?: RegExp;
  feedDates: FeedDateTables;
  /** Global patterns whose first group is a name that a page gives as its origin. */
  credits: readonly RegExp[];
  /** Global patterns for the words that deny what follows them. */
  negations: readonly RegExp[];
}
