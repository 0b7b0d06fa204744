// The fixed words about intentions that code sends to people, in English.

/** Code's own lines are in brackets, so that the person can tell them from the agent's. */
const note = (text: string) => `(${text})`;
const from = (time?: string) => (time ? `, from ${time}` : '');

type Confirmation = (subject: string, time?: string) => string;

export const intentions = {
  /** What was recorded, by kind. */
  recorded: {
    remind: (subject, time) => note(`Reminder for ${time}: ${subject}`),
    ask_after: (subject, time) => note(`I'll ask about this after ${time}: ${subject}`),
    read: (url, time) => note(`To read${from(time)}: ${url} `),
    look_up: (query, time) => note(`To look up${from(time)}: ${query}`),
    follow: (subject, time) => note(`To follow${from(time)}: ${subject}`),
    unfollow: (subject, time) => note(`To stop following${from(time)}: ${subject}`),
  } as Record<string, Confirmation>,
  recordedOther: (subject: string, time?: string) => note(`Noted${from(time)}: ${subject}`),

  repeats: {
    daily: (time: string) => `${time}, then every day`,
    weekdays: (time: string) => `${time}, then every weekday`,
    weekly: (time: string) => `${time}, then every week`,
    monthly: (time: string) => `${time}, then every month`,
    yearly: (time: string) => `${time}, then every year`,
  },

  moved: (confirmation: string) => confirmation.replace('(', '(Changed. '),
  dropped: (subject: string) => note(`Dropped: ${subject}`),
  refused: (subject: string, why: string) => note(`Not recorded: ${subject} - ${why}`),
  notMoved: (subject: string, why: string) => note(`Not changed: ${subject} - ${why}`),
  notFound: note("Nothing was changed: I couldn't tell which one you mean."),

  /** Why an intention was refused. */
  badTime: {
    unreadable: (given: string) => `I couldn't make a time out of "${given}".`,
    past: (given: string) => `${given} has already passed.`,
    far: (given: string) => `${given} is more than two years off.`,
    skipped: (given: string) => `${given} does not exist: the clocks skip that hour.`,
  },
  noTime: 'I need a day and a time for it.',
  full: (limit: number) => `I have ${limit} things open, which is my limit. Drop one first.`,
  fullForGuest: 'I have too many things open already.',
  noWeb: 'My reading of the web is switched off.',
  noSearch: 'I have no search engine.',
  confidential: "It has words from your tools, which I don't send out. Write the search yourself.",
  switchedOff: 'That is switched off.',

  /** The words promised something that was not recorded. */
  notRecorded: {
    remind: note('No reminder is set. If you want one, tell me what for and when.'),
    read: note('I have nothing down to read. If you want it read, send me the link.'),
    look_up: note('No look-up is recorded. If you want one, tell me what to search for.'),
    ask_after: note("I haven't noted a time to ask, so do tell me yourself."),
    drop: note('Nothing was dropped. Tell me which one you mean.'),
    follow: note('What I follow has not changed. Give me the address or the topic.'),
    other: note("I can't really do that. I can only read, look things up, remind you and ask."),
  },

  reminder: (sentence: string) => `You asked me to remind you: ${sentence}`,
  lateReminder: (sentence: string, dueAt: string) =>
    `Sorry, this reminder is late. It was for ${dueAt}: ${sentence}`,
  howDidItGo: (subject: string) => `I've been meaning to ask about this: ${subject}. How is it?`,
  plainReport: (found: string) => `I've read it. ${found}`,
  done: (subject: string) => `Done: ${subject}.`,

  /** Why a page could not be read, by the code of the fault. */
  unreadable: {
    refused: 'I am not allowed to open that address.',
    robots: 'The site asks programs to stay away.',
    status: 'The site would not give me the page.',
    'no-article': 'I found no text there that I can read. It may want a login or a browser.',
    'too-large': 'It is too large.',
    filtered: "My model's provider refuses its text.",
    unreachable: 'The site did not answer.',
  } as Record<string, string>,
  withDetail: (reason: string, detail: string) => `${reason.replace(/\.$/, '')}: ${detail}.`,

  couldNotRead: (url: string, why: string) => `I couldn't read that link. ${why}\n${url}`,
  couldNotSearch: (query: string) => `I couldn't look up "${query}": no search engine answered.`,
  noResults: (query: string) => `I searched for "${query}" and found nothing.`,
  noneReadable: (query: string) =>
    `I searched for "${query}", but none of the results would open, so I have no answer.`,
  failed: (subject: string) => `I tried three times and failed, so I've dropped this: ${subject}`,
  neverDone: (subject: string) => `Sorry, I never managed this, so I've dropped it: ${subject}`,
  meantToAsk: (subject: string) => `I meant to ask days ago: ${subject}. I'd still like to hear.`,
};
