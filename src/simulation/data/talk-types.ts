// The text for the owner's requests and the owner's own life, and for the simulated model's answers to them.

/** A time as a person says it. Without `days` or `weekday`, it is the next such time of day. */
export interface SpokenTime {
  words: string;
  /** As HH:MM. */
  time: string;
  /** Counted from the day of the message. */
  days?: number;
  /** 0 is Sunday. */
  weekday?: number;
  repeat?: 'daily' | 'weekdays' | 'weekly';
}

/** Something in the owner's life that the agent may ask about. */
export interface Happening {
  /** How the owner tells of it. Contains `about`, and `{day}` if it has a date. */
  mention: string;
  about: string;
  questions: string[];
  /** The owner's answers to those questions, each with the model's reply. */
  outcomes: [answer: string, reply: string][];
}

/** What both the owner and the model can talk about. */
export interface Everyday {
  /** Times for a reminder. No phrase is a substring of another. */
  times: SpokenTime[];
  /** Days for a happening, each with the time by which it is over. */
  days: SpokenTime[];
  happenings: Happening[];
}

export interface OwnerRequests {
  links: ((url: string) => string)[];
  lookUps: ((question: string) => string)[];
  /** Questions that no page of the simulated web answers. */
  unanswerable: string[];

  reminders: ((task: string, time: string) => string)[];
  move(task: string, time: string): string;
  drop(task: string): string;
  /** Tasks for one reminder, and for a reminder that repeats. None is a substring of another. */
  chores: string[];
  routines: string[];
  /** Times within a few hours. */
  delays: string[];
  /** Messages that need no answer. */
  acknowledgements: string[];
}

export interface IntentionPhrases {
  /** In `lookUp` and `remind`, the first group is the subject. In `minutes` and `hours` it is a number. */
  patterns: Record<'lookUp' | 'remind' | 'move' | 'drop' | 'minutes' | 'hours', RegExp>;

  /** The answer to a message that starts, moves or drops an intention. */
  agrees: Record<'read' | 'look_up' | 'ask_after' | 'move' | 'drop', string[]>;
  promises: ((task: string) => string)[];
  asksWhen: string;
  noSuchReminder: string;
  reminders: ((task: string) => string)[];

  /** The first words of a report. */
  haveRead: ((subject: string) => string)[];
  onePage: string[];
  pagesAgree: string[];
  pagesDisagree(one: string, other: string): string;
  unsettled(question: string): string;

  /** For the thought of the day. Without a weekday, it is today. */
  comingUp(about: string, weekday?: string): string;
  owesReminder(task: string, weekday?: string): string;
}

/** The model's own lines for the story. A `bet` or an `answer` is only the part of a claim that varies. */
export interface StoryPhrases {
  kept: ((subjects: string[]) => string)[];
  /** After a search for a question, when all that is kept is on that question. */
  keptAnswers: string[];
  keptNothing: string[];

  /** Each is followed by the page's claim. */
  wonBet: string[];
  lostBet: ((bet: string) => string)[];
  hadNoBet: string[];
  /** Remarks on a page of one paragraph, and on a sensational one. */
  onThinPage: string[];
  onLoudPage: string[];

  /** Each is followed by the claim that is kept. */
  conceded: ((answer: string) => string)[];
  torn: ((question: string, one: string, other: string) => string)[];

  held: ((subject: string) => string)[];
  heldAboutThem: string[];
}

/** What the simulated model makes of the owner's life. */
export interface PeoplePhrases {
  /** A message that matches `cue` tells the fact. `words` are the other words that it is found by. */
  facts: { cue: RegExp; text: string; words: string }[];
  /** The first sentence of a portrait. */
  portraitOpening: string;
}
