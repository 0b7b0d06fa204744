// The files of reading: the reading list, bets, interests, notes, and what polite fetching needs.
import type { Stamp } from '../../lib/origin.ts';
import * as is from '../../lib/shape.ts';
import type { Feed } from '../../parsers/feed.ts';
import type { DocumentFile, PlainFile } from '../../store/declarations.ts';
import { FOLDER_FILES } from './folder/state.ts';
import { FEED_RECORD, type FeedRecord, FOLLOWING, ROUND } from './following/state.ts';
import { LAST_SENT, LETTER } from './letter/state.ts';
import { PURSUITS } from './pursuits/state.ts';

/** A page that a sense or a search offers. */
export interface Lead {
  url: string;
  title: string;
  summary?: string;
}

/** What the agent expects of a page, recorded before the page is fetched. */
export interface Bet {
  /** What it expects the page to say. */
  expect: string;
  /** The model's estimate of the chance that the page is worth reading, from 0 to 1. */
  hunch: number;
  /** The same chance, after calibration by earlier bets and by the site's record. */
  chance: number;
}

/** A lead on the reading list. */
export interface ListedLead extends Lead {
  /** The title of the page that linked to it. Its own `title` is then only a guess from the address. */
  via?: string;
  /** The id of the episode of reading that page. */
  trailOf?: string;
  /** The id of the question that it may answer, or of the belief that it may test. */
  sought?: string;
  /** The sense or the search query that offered it, for `hh why`. */
  offeredBy?: string;
  bet?: Bet;
}

/** Above these counts, the oldest are removed. */
export const MAX_LISTED = 12;
export const MAX_LINKS = 24;
export const MAX_SEEN = 5000;

const LEAD: is.Fields = {
  url: is.unit,
  title: is.unit,
  'via?': is.prose,
  'trailOf?': is.name,
  'sought?': is.name,
  'offeredBy?': is.prose,
  'bet?': { expect: is.prose, hunch: is.fraction, chance: is.fraction },
};

/** `kept` has the leads that triage chose. `trails` has unfollowed links, each with a hash of its address. */
export const READING_LIST: DocumentFile<{
  kept: ListedLead[];
  trails: (ListedLead & { mark: number })[];
}> = {
  kind: 'document',
  file: 'shelf.json',
  defaults: { kept: [], trails: [] },
  shape: { kept: [LEAD], trails: [LEAD] },
  erasure: 'source',
};

/** A hash of each address that was already offered or read. */
export const SEEN: DocumentFile<{ marks: number[] }> = {
  kind: 'document',
  file: 'seen.json',
  defaults: { marks: [] },
  shape: { marks: [is.number()] },
};

export const MAX_FAILED_SEARCHES = 8;

/** The latest queries that gave nothing to read, each with the time until which it is not repeated. */
export const FAILED_SEARCHES: DocumentFile<{ searches: { query: string; until: string }[] }> = {
  kind: 'document',
  file: 'failed-searches.json',
  defaults: { searches: [] },
  shape: { searches: [{ query: is.unit, until: is.time }] },
};

/** The record that each reading leaves in `bets.json`. */
export interface SettledBet extends Pick<Bet, 'hunch' | 'chance'> {
  at: string;
  /** Whether the page was worth reading. */
  won: boolean;
  /** Kept for a week, for the letter. */
  page?: BetPage;
}

/** What a bet was on, and how it came out. Erasing that reading erases the bet. */
export interface BetPage extends Pick<ReadingDetails, 'episode' | 'verdict' | 'worth'> {
  url: string;
  title: string;
  expect: string;
}

/** About a month of reading. Above this count, the oldest is removed. */
export const MAX_BETS = 500;

const BET_PAGE: is.Fields = {
  episode: is.id,
  url: is.unit,
  title: is.prose,
  expect: is.prose,
  verdict: is.oneOf('right', 'partly', 'wrong'),
  worth: is.fraction,
};

export const BETS: DocumentFile<{ bets: SettledBet[] }> = {
  kind: 'document',
  file: 'bets.json',
  defaults: { bets: [] },
  shape: {
    bets: [
      { at: is.time, hunch: is.fraction, chance: is.fraction, won: is.flag, 'page?': BET_PAGE },
    ],
  },
};

/** Why a lead was picked: where it came from, its site's record then, and its chance among those that waited. */
export interface LeadChoice extends Pick<ListedLead, 'offeredBy' | 'via' | 'sought'> {
  interest?: string;
  trust: number;
  worth: number;
  reads: number;
  chance: number;
  among: number;
}

/** What a reading adds to its step in the trace, as `details`. `hh why` shows it. */
export type ReadingDetails = {
  bet: Bet;
  verdict: 'right' | 'partly' | 'wrong';
  /** From 0 to 1. */
  worth: number;
  /** `worth` minus the bet's chance. */
  surprise: number;
  /** The ids of the reading's episode, and of the belief that it is evidence for. */
  episode: string;
  belief?: string;
  choice?: LeadChoice;
};

export interface Interest extends Stamp {
  topic: string;
  /** Both from 0 to 1, as they were at `at`. */
  strength: number;
  fatigue: number;
  at: string;
  reads: number;
  dugAt?: string;
  /** How often each other topic comes up together with this one, from 0 to 1. */
  links: Record<string, number>;
}

/** Above these counts, the weakest are removed. */
export const MAX_INTERESTS = 100;
export const MAX_LINKED_TOPICS = 6;
/** An interest lists this many of its readings in `from`. It is erased when all of them are. */
export const MAX_READINGS_PER_INTEREST = 5;

/** Saved with the strongest first. */
export const INTERESTS: DocumentFile<{ interests: Interest[] }> = {
  kind: 'document',
  file: 'interests.json',
  defaults: { interests: [] },
  shape: {
    interests: [
      {
        ...is.stamp,
        topic: is.unit,
        strength: is.fraction,
        fatigue: is.fraction,
        at: is.time,
        reads: is.count,
        'dugAt?': is.time,
        links: { '*': is.fraction },
      },
    ],
  },
  erasure: 'source',
};

/** The notes of digs and pursuits, named DATE-TOPIC.md. One for the owner alone ends in `PRIVATE_NOTE`. */
export const NOTES: PlainFile = { kind: 'folder', file: 'notes', hasWordsInNames: true };
export const PRIVATE_NOTE = '.private.md';

/** The last poll of a feed. */
export interface FeedState {
  /** A hash of the configured address. The address itself may hold a token. */
  key: number;
  movedTo?: string;
  gone?: boolean;
  etag?: string;
  lastModified?: string;
  feed?: Feed;
  /** Unseen entries were left out of `feed`, for lack of room. */
  isPartial?: boolean;
}

/** Above this count, the feed that was saved longest ago is removed. */
export const MAX_FEEDS = 250;
/** The feeds share this many cached entries equally. */
export const MAX_CACHED_ENTRIES = 1000;

export const FEEDS: DocumentFile<{ feeds: FeedState[]; records: FeedRecord[] }> = {
  kind: 'document',
  file: 'feeds.json',
  defaults: { feeds: [], records: [] },
  shape: { feeds: [{ key: is.number(), 'movedTo?': is.unit }], records: [FEED_RECORD] },
  erasure: 'source',
};

export const MAX_BACKOFFS = 200;

/** The hosts that asked for a backoff. It is saved so that a restart does not end one early. */
export const HOST_BACKOFFS: DocumentFile<{ closed: { host: string; until: number }[] }> = {
  kind: 'document',
  file: 'hosts.json',
  defaults: { closed: [] },
  shape: { closed: [{ host: is.unit, until: is.count }] },
  erasure: 'source',
};

export const FILES = [
  READING_LIST,
  SEEN,
  FAILED_SEARCHES,
  ...FOLDER_FILES,
  BETS,
  INTERESTS,
  NOTES,
  FEEDS,
  HOST_BACKOFFS,
  FOLLOWING,
  ROUND,
  PURSUITS,
  LETTER,
  LAST_SENT,
];
