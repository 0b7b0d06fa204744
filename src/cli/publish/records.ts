// Reads what is published. This is the only file of the site that opens the state, and it passes on only public records.
import { alikeIn, allBeliefs, allSources, voicesOf } from '../../features/beliefs/queries.ts';
import { publicRounds } from '../../features/growth/queries.ts';
import { savedEpisodes } from '../../features/memory/queries.ts';
import { betScore, readingOf, settledBets } from '../../features/reading/queries.ts';
import type { BetPage } from '../../features/reading/state.ts';
import { isPublic } from '../../lib/audience.ts';
import { isDate } from '../../lib/calendar.ts';
import { stepsSince } from '../../loop/queries.ts';
import type { Store } from '../../store/types.ts';
import { allSaid } from '../../voice/queries.ts';

export type Journal = ReturnType<typeof readJournal>;

export type Belief = Journal['beliefs'][number];

type Bet = Pick<BetPage, 'expect' | 'verdict' | 'worth'> & { chance: number };

/** The date becomes part of a file's name, so a time in any other form than ISO is left out. */
const isDated = ({ at }: { at: string }) => isDate(at.slice(0, 10));

/** By the id of the reading's episode. The trace has single readings, and `bets.json` all of the last week. */
function betsByEpisode(store: Store): Map<string, Bet> {
  const bets = new Map<string, Bet>();

  for (const step of stepsSince(store, -Infinity)) {
    const reading = readingOf(step);
    if (!reading) continue;

    const { episode, bet, verdict, worth } = reading;
    bets.set(episode, { expect: bet.expect, chance: bet.chance, verdict, worth });
  }
  for (const { chance, page } of settledBets(store)) {
    if (page)
      bets.set(page.episode, {
        expect: page.expect,
        chance,
        verdict: page.verdict,
        worth: page.worth,
      });
  }
  return bets;
}

/** A bet has no audience, so it is reached only through an episode that is public. */
function publicReadings(store: Store) {
  const bets = betsByEpisode(store);

  return savedEpisodes(store)
    .filter((episode) => isPublic(episode) && episode.origin === 'web' && !episode.who)
    .filter(isDated)
    .flatMap(({ id, at, text, url, belief }) =>
      url ? { id, at, text, url, belief, bet: bets.get(id) } : [],
    );
}

/** Each with its evidence in groups of sites that count as one. */
function publicBeliefs(store: Store) {
  const alike = alikeIn(allSources(store));

  return allBeliefs(store)
    .filter(isPublic)
    .map((belief) => ({ ...belief, voices: voicesOf(belief.evidence, alike) }));
}

/** A draft is not among the messages until it is approved. */
function publicPosts(store: Store) {
  return [...allSaid(store)]
    .filter(({ to }) => isPublic({ audience: to }))
    .filter(isDated)
    .map(({ id, at, text }) => ({ id, at, text }));
}

export function readJournal(store: Store) {
  return {
    readings: publicReadings(store),
    beliefs: publicBeliefs(store),
    // Only a public reading settles a bet, and the score has nothing but numbers.
    score: betScore(settledBets(store)),
    posts: publicPosts(store),
    rounds: publicRounds(store).filter(({ date }) => isDate(date)),
  };
}
