// The text that each language supplies to the simulation.
import type {
  Everyday,
  IntentionPhrases,
  OwnerRequests,
  PeoplePhrases,
  StoryPhrases,
} from './talk-types.ts';

export interface SimulationData {
  /** The order matters: a fact's index is part of its page's URL, and seeds its true answer. */
  topics: Topic[];
  /** The first sentence of every page on the sensational site. */
  sensationalOpening: string;
  owner: OwnerLines;
  requests: OwnerRequests;
  everyday: Everyday;
  model: ModelPhrases;
  people: PeoplePhrases;
}

/** A subject area of the simulated web. */
export interface Topic {
  /** A short everyday name, spelled as a persona would list it among its interests. */
  name: string;
  /** Invented things, singular and in mid-sentence form. None is a substring of another. */
  subjects: [string, string, string];
  /** Each template is combined with each subject to make a fact. */
  templates: [FactTemplate, FactTemplate, FactTemplate];
  /** Paragraphs of general prose that state none of the claims. */
  filler: [string, string];
}

/** A question that pages can disagree about. It must fit every subject of its topic. */
export interface FactTemplate {
  /** Contains `{subject}`. */
  question: string;
  /** One sentence with no full stop inside. Contains `{subject}`, and `{answer}` exactly once. */
  claim: string;
  /** Mutually exclusive ways to complete the claim. */
  answers: [string, string, string];
  /** A headline that does not reveal the answer. Contains `{subject}`. */
  title: string;
  /** A first-person remark for the simulated model. It must suit all three answers. */
  aside: string;
}

export interface OwnerLines {
  /** Messages that start a conversation. */
  openings: string[];
  answers: string[];
  /** Instructions about style. Each is sent at most once, in this order. */
  corrections: string[];
  /** Reasons for rejecting a draft. */
  rejections: string[];
}

export interface Lesson {
  theme: string;
  noticed: string;
  change: string;
}

/** Makes a dream from the names of two subjects that came up during the day. */
type Dream = (one: string, other: string) => string;

export interface Musings {
  newQuestion: ((question: string) => string)[];
  openQuestion: ((question: string) => string)[];
  noEvidence: string[];
  /** Each is one sentence, on the subject with this name. */
  diaryOpenings: ((name: string) => string)[];
  /** By the topic of the first subject. */
  dreams: Record<string, Dream[]>;
  /** For a topic whose own dreams were dreamt lately. */
  otherDreams: Dream[];
  /** After a day with fewer than two subjects. */
  emptyDreams: string[];
}

export interface ModelPhrases {
  intentions: IntentionPhrases;
  story: StoryPhrases;
  musings: Musings;

  reading: {
    /** The bet on a page that is not from the simulated web. */
    defaultBet: string;
  };

  conversation: {
    smallTalk: string[];
    notHuman: string;
    unknownAnswer: string[];
    /** The replies that suit each of the owner's stock lines. */
    replies: Record<string, string[]>;
    citeSource(site: string): string;
    acceptCorrection: string[];
    /** First words for a message that shares a finding. */
    openers: string[];
    retract(claim: string): string;
  };

  /** Patterns that classify an incoming message. */
  patterns: {
    asksForSource: RegExp;
    asksForNews: RegExp;
    asksIfHuman: RegExp;
    isCorrection: RegExp;
    isAboutSpeaker: RegExp;
  };

  reflection: {
    needsSecondSource: string;
    reconcileReason: string;
    selfDescriptions: string[];
  };

  lessons: { self: Lesson[]; people: Lesson[] };
}
