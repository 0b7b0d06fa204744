// Chooses what a letter on the week is about. Each piece is a text by code, with the page that it rests on.
import { parseHttpUrl, siteOf } from '../../../lib/address.ts';
import { isPublic, OWNER } from '../../../lib/audience.ts';
import { addDays } from '../../../lib/calendar.ts';
import { percent } from '../../../lib/format.ts';
import { leakIn } from '../../../lib/leaks.ts';
import { top } from '../../../lib/math.ts';
import { cut } from '../../../lib/text.ts';
import type { Locale } from '../../../locales/types.ts';
import type { LifeView } from '../../../store/types.ts';
import {
  alikeIn,
  allBeliefs,
  allSources,
  beliefById,
  givenUpIn,
  trustIn,
  voicesOf,
} from '../../beliefs/queries.ts';
import type { Belief } from '../../beliefs/state.ts';
import { savedEpisodes } from '../../memory/queries.ts';
import type { Episode } from '../../memory/state.ts';
import { settledBets } from '../queries.ts';
import type { BetPage } from '../state.ts';
import { asPiece } from './addresses.ts';
import { WEEK_DAYS } from './state.ts';

export const PARTS = ['learned', 'wrong', 'bets', 'worth'] as const;
export type Part = (typeof PARTS)[number];

export interface Piece {
  part: Part;
  text: string;
  url: string;
}

export interface Week {
  first: string;
  last: string;
  /** How many were read. */
  pages: number;
  sites: number;
  /** In the order of `PARTS`. "[1]" cites the first. */
  pieces: Piece[];
}

type WeekView = Pick<LifeView, 'store' | 'time'>;
type Reading = { url: string; episode: Episode; bet?: BetPage & { chance: number } };
type Candidate = { text: string; url: string | undefined };

const MAX_PIECES = { learned: 5, wrong: 3, bets: 2, worth: 3 };
const MAX_PIECE_LENGTH = 900;
/** How far the expectation was from what the page said. */
const MISSES = { right: 0, partly: 0.5, wrong: 1 };

const isOnWeb = (url = '') => parseHttpUrl(url) !== undefined;

function firstOfEach<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

/** One for each page. What it read for a guest is no part of its own week. */
function readingsIn({ store }: WeekView, isInWeek: (at: string) => boolean): Reading[] {
  const bets = new Map(
    settledBets(store).map(({ page, chance }) => [page?.episode, page && { ...page, chance }]),
  );

  const readings = savedEpisodes(store)
    .filter((one) => one.origin === 'web' && (isPublic(one) || one.audience === OWNER))
    .flatMap((episode) =>
      [episode, ...(episode.repeats ?? [])]
        .filter(({ at, url }) => isInWeek(at) && isOnWeb(url))
        .map(({ id, url = '' }) => ({ url, episode, bet: bets.get(id) })),
    );
  return firstOfEach(readings, ({ url }) => url);
}

export function weekOf(view: WeekView, { story, notes: { letter: say } }: Locale): Week {
  const { store, time } = view;
  const last = time.date(time.now());
  const first = addDays(last, 1 - WEEK_DAYS);
  const isInWeek = (at = '') => at.slice(0, 10) >= first && at.slice(0, 10) <= last;

  const readings = readingsIn(view, isInWeek);
  const beliefs = { get: (id = '') => beliefById(store, id) };
  const alikeOf = alikeIn(allSources(store));

  const bestPageFor = ({ evidence }: Belief) => {
    const pages = evidence.filter(({ url }) => isOnWeb(url));
    return top(pages, 1, ({ site }) => trustIn(store, site))[0]?.url;
  };

  /** The beliefs that it came to or found more for, the surest first, and one for each topic before the rest. */
  function learned(): Candidate[] {
    const hasNews = ({ evidence }: Belief) => evidence.some(({ at }) => isInWeek(at));
    const held = allBeliefs(store).filter((one) => one.held && hasNews(one));
    const ranked = top(held, Infinity, ({ confidence }) => confidence);

    const varied = new Set([...firstOfEach(ranked, ({ id, topic = id }) => topic), ...ranked]);
    return [...varied].map((belief) => {
      const voices = voicesOf(belief.evidence, alikeOf).length;
      const text = say.learned(story.sentence(belief.claim), voices, percent(belief.confidence));
      return { text, url: bestPageFor(belief) };
    });
  }

  /** A belief that went because the owner had its evidence erased was no mistake. The surest come first. */
  function wrong(): Candidate[] {
    const peakOf = ({ history }: Belief) => Math.max(0, ...history.map((one) => one.confidence));

    return top(givenUpIn(allBeliefs(store)), Infinity, peakOf).flatMap((belief) => {
      const { at, cause, to } = belief.reversals.at(-1) ?? {};
      if (!isInWeek(at) || cause === 'forget') return [];

      const claim = story.sentence(belief.claim);
      const rival = [to, ...belief.rivals].map(beliefs.get).find((one) => one?.held);
      const text = rival ? say.replaced(claim, story.sentence(rival.claim)) : say.gaveUp(claim);
      return { text, url: bestPageFor(rival ?? belief) };
    });
  }

  /** A bet misses by what it expected, and by the chance that it gave the page. */
  function bets(): Candidate[] {
    const placed = readings.flatMap(({ bet, episode }) =>
      bet
        ? { ...bet, text: episode.text, isDisbelieved: beliefs.get(episode.belief)?.held === false }
        : [],
    );
    type Placed = (typeof placed)[number];
    const missOf = ({ verdict, worth, chance }: Placed) =>
      MISSES[verdict] + Math.abs(worth - chance);

    const hits = placed.filter(
      ({ verdict, isDisbelieved }) => verdict !== 'wrong' && !isDisbelieved,
    );
    const [best] = top(hits, 1, (one) => 2 * one.worth - missOf(one));
    const misses = placed.filter((one) => one !== best && missOf(one) >= MISSES.partly);

    const describe = (opening: string, one: Placed | undefined) => {
      if (!one) return [];
      const { title, expect, chance, verdict, worth, url } = one;
      const prefix = story.learned(title, '');

      const text = story.join([
        opening,
        say.bet(title, story.sentence(expect), percent(chance)),
        say.outcome(say.verdicts[verdict], Math.round(worth * 10)),
        one.text.startsWith(prefix) ? say.found(one.text.slice(prefix.length)) : one.text,
      ]);
      return [{ text, url }];
    };
    return [...describe(say.bestBet, best), ...describe(say.worstBet, top(misses, 1, missOf)[0])];
  }

  /** By worth and by trust, with no page whose claim it does not hold. Different sites come first. */
  function worth(): Candidate[] {
    const credible = readings.filter(({ episode }) => beliefs.get(episode.belief)?.held !== false);
    const scoreOf = ({ url, episode, bet }: Reading) =>
      (bet?.worth ?? episode.salience) * trustIn(store, siteOf(url));

    const ranked = firstOfEach(
      top(credible, Infinity, scoreOf),
      ({ episode }) => episode.belief ?? episode.id,
    );
    const varied = new Set([...firstOfEach(ranked, ({ url }) => siteOf(url)), ...ranked]);
    return [...varied].map(({ url, episode }) => ({ text: episode.text, url }));
  }

  // A text that looks like a model's control words could not be sent.
  const choosers = { learned, wrong, bets, worth };
  const pieces = PARTS.flatMap((part) =>
    choosers[part]()
      .flatMap(({ text, url }) =>
        url ? { part, text: asPiece(cut(text, MAX_PIECE_LENGTH)), url } : [],
      )
      .filter(({ text }) => !leakIn(text))
      .slice(0, MAX_PIECES[part]),
  );

  const sites = new Set(readings.map(({ url }) => siteOf(url))).size;
  return { first, last, pages: readings.length, sites, pieces };
}
