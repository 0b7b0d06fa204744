// The English patterns and fixed words for facts about a person, and for erasing them.

const WEEKDAYS = 'monday|tuesday|wednesday|thursday|friday|saturday|sunday';
const PEOPLE =
  'wife|husband|partner|fianc[eé]e?|(?:girl|boy|best )friend|mother|father|mum|mom|dad|sister|brother|son|daughter|' +
  'child(?:ren)?|kid|baby|grand\\w+|aunt|uncle|niece|nephew|cousin';

export const facts = {
  /** The words by which a fact counts as a core one, whatever kind the model gave it. */
  kinds: {
    birthday: [
      /\bbirthday\b(?! (?:party|present|gift|cake|card))|\b(?:wedding anniversary|born on)\b/i,
    ],
    health: [
      /\b(?:allerg|intoleran|anaphyla|diabet|epilep|asthma|co?eliac|diagnosed|pregnan|medication)/i,
    ],
    people: [
      new RegExp(`\\b(?:${PEOPLE})s?\\b`, 'i'),
      /\b(?:[Ff]riend|[Bb]oss|[Cc]olleague|[Nn]eighbou?r|[Cc]at|[Dd]og),? (?:is )?(?:named |called )?[A-Z]/,
    ],
    name: [/\bname(?: is|'s|d)\b|\b(?:is called|are called|goes by|go by|call (?:me|them))\b/i],
  },

  /** How a fact names the person whom it is about, if a search would take that for a term. */
  subjects: [] as RegExp[],

  /** Each with its distance in days. A longer expression comes before one that it contains. None has a group. */
  relativeDays: [
    [/\b(?:the )?day after tomorrow\b/gi, 2],
    [/\b(?:the )?day before yesterday\b/gi, -2],
    [/\btomorrow\b(?!['’]s)/gi, 1],
    [/\b(?:yesterday|last night)\b(?!['’]s)/gi, -1],
    [/(?:^To|\bto)(?:day|night)\b(?!['’]s)/g, 0],
  ] as [pattern: RegExp, days: number][],

  /** Its group is the weekday. For `daysTo`, Monday is 0. */
  comingWeekday: {
    pattern: new RegExp(`\\b(?:next|this|this coming) (${WEEKDAYS})\\b`, 'gi'),
    daysTo: (weekday: number, today: number) => ((weekday - today + 6) % 7) + 1,
  },

  /** What takes the place of those words. `before` is the text up to them. */
  onDate(date: string, before: string): string {
    if (/\b(?:by|until|till|from|since|before|after|for|of|on) $/i.test(before)) return date;
    return /(?:^|[.!?] )$/.test(before) ? `On ${date}` : `on ${date}`;
  },

  occasion: (fact: string) => `Today is the day, and I haven't forgotten: ${fact}`,

  erasure: {
    question: (things: string[]) =>
      `(Shall I erase this for good, with all that I made of it? Say "yes" if so.\n- ${things.join('\n- ')})`,
    notFound: '(I found nothing to erase. Tell me a word that was in it.)',
    notDone: '(Nothing was erased.)',
    done: "(Erased from all my files. I can't reach backups, the model's provider, or this chat's own history.)",
  },
};
