// Offers the entries of all feeds. A sweep brings each feed's newest unseen title to triage once a
// round. Between sweeps, the feeds together offer the entries that best match the interests.
import type { Context } from '../../../kernel.ts';
import { normaliseUrl } from '../../../lib/address.ts';
import { top } from '../../../lib/math.ts';
import type { Registry } from '../../../lib/registry.ts';
import { countTokens } from '../../../lib/text.ts';
import { MAX_LEADS, type Sense, type Skim } from '../leads.ts';
import type { ReadingList } from '../reading-list.ts';
import type { FeedCache } from '../web/feeds.ts';
import { createAnswers, type Entry } from './answers.ts';
import { type FeedSense, feedSensesOf } from './feed-senses.ts';
import { createFeedRecords } from './records.ts';
import { createRounds } from './rounds.ts';

/** One step's part of a sweep. */
export interface Sweep extends Skim {
  /** Records that triage has seen it. Until then its feeds stay due. */
  finish(): void;
}

type Offer = Entry & { from: FeedSense };

/** A step takes the newest titles of this many feeds, if they fit in this share of the window. */
const BATCH = { feeds: 50, windowShare: 0.45, tokensPerLine: 3 };
/** It adds at least this many other entries, by interest. */
const MIN_OTHERS = 6;
/** At most this many steps of a round are spent on a part of a batch while polls are queued. */
const MAX_WAITS = 8;
const POLLS_PER_SKIM = 3;
/** The story names this many feeds, and counts the others. */
const MAX_NAMED = 3;

export type Feeds = ReturnType<typeof createFeeds>;

export function createFeeds(
  ctx: Context,
  senses: Registry<Sense>,
  readingList: ReadingList,
  cache: FeedCache,
) {
  const all = () =>
    ctx.config.web.enabled ? feedSensesOf(ctx.store, senses.all(), cache.poll) : [];
  const any = () => all().length > 0;
  const records = createFeedRecords(ctx, all);
  const answers = createAnswers(ctx, records, readingList, cache);
  const rounds = createRounds(ctx, any);
  let waits = 0;

  const sweptIn = ({ key }: FeedSense) => records.get(key).round ?? 0;
  const isAnswered = ({ key }: FeedSense) => answers.roundOf(key) === rounds.current();
  const offersOf = (from: FeedSense) => answers.unseenOf(from.key).map((one) => ({ ...one, from }));

  /** The feeds that this round has yet to sweep. Those that have waited longest come first. */
  function due(): FeedSense[] {
    const left = all().filter((one) => sweptIn(one) !== rounds.current());
    return left.sort((a, b) => sweptIn(a) - sweptIn(b));
  }

  function isSweepDue(): boolean {
    const left = due();
    const answered = left.filter(isAnswered).length;
    if (left.some((one) => !isAnswered(one) && !answers.isPolling(one.key))) return true;
    if (!answers.isAwaiting()) return answered > 0;

    return left.length > 0 && (waits < MAX_WAITS || answered >= BATCH.feeds);
  }

  function skimOf(feeds: readonly FeedSense[], offers: readonly Offer[]): Skim {
    const named = feeds.filter(({ isPrivate }) => !isPrivate);
    const places = named.slice(0, MAX_NAMED).map(records.labelOf);
    const others = feeds.length - places.length;
    if (others > 0) places.push(ctx.persona.locale.following.feeds(others, places.length > 0));

    return {
      places,
      leads: offers.map(({ lead }) => lead),
      offeredBy: new Map(offers.map(({ lead, from }) => [lead.url, records.labelOf(from)])),
    };
  }

  /** Adds the best by interest that are not yet chosen. */
  function addBest(chosen: Map<string, Offer>, feeds: readonly FeedSense[], count: number) {
    const others = feeds
      .flatMap(offersOf)
      .filter(({ lead }) => !chosen.has(normaliseUrl(lead.url)));
    for (const offer of top(others, count, ({ score }) => score)) {
      chosen.set(normaliseUrl(offer.lead.url), offer);
    }
    return [...chosen.values()];
  }

  /** The newest unseen entry of as many feeds as fit in a prompt. A feed with none takes no room. */
  function nextBatch() {
    const newest = new Map<string, Offer>();
    const feeds: FeedSense[] = [];
    let room = ctx.config.engine.contextTokens * BATCH.windowShare;

    for (const one of due().filter(isAnswered)) {
      const offer = offersOf(one).find(({ lead }) => !newest.has(normaliseUrl(lead.url)));
      if (offer && (room <= 0 || newest.size >= BATCH.feeds)) continue;

      feeds.push(one);
      if (!offer) continue;

      newest.set(normaliseUrl(offer.lead.url), offer);
      room -= countTokens(offer.lead.title) + BATCH.tokensPerLine;
    }
    return { feeds, newest };
  }

  async function sweep(): Promise<Sweep> {
    if (rounds.begin()) waits = 0;
    const round = rounds.current();
    const left = due();

    answers.start(
      left.filter((one) => !isAnswered(one)),
      round,
    );
    const hasTitle = (one: FeedSense) => isAnswered(one) && answers.unseenOf(one.key).length > 0;
    await answers.wait(() => left.filter(hasTitle).length >= BATCH.feeds);

    const { feeds, newest } = nextBatch();
    if (newest.size < BATCH.feeds) waits++;
    const offers = addBest(newest, feeds, Math.max(MIN_OTHERS, MAX_LEADS - newest.size));

    function finish() {
      for (const { key } of feeds) records.change(key, { round });
      records.save();
    }
    return { ...skimOf(feeds, offers), finish };
  }

  const isPollable = ({ key }: FeedSense) => !answers.isPaused(key) && !answers.isPolling(key);

  /** Polls the few feeds that answered longest ago, and offers the best of all that is unseen. */
  async function skim(count: number): Promise<Skim> {
    const order = answers.order();
    const polled = top(all().filter(isPollable), POLLS_PER_SKIM, ({ key }) => -order.indexOf(key));
    const isBusy = answers.isAwaiting();

    answers.start(polled, rounds.begun());
    if (!isBusy) await answers.wait();

    const offers = addBest(new Map(), all(), count);
    const hasAnswered = ({ key }: FeedSense) => !answers.isPolling(key) && !records.get(key).cause;
    const visited = offers.length > 0 ? offers.map(({ from }) => from) : polled.filter(hasAnswered);
    return skimOf([...new Set(visited)], offers);
  }

  /** Forgets what it holds of the feeds that are no longer there. */
  function tidy() {
    answers.keepOnly(all());
    if (ctx.config.web.enabled) records.save();
  }

  // The loop clears all problems when it starts.
  ctx.on('life/between', records.report);

  return {
    any,
    isSweepDue,
    sweep,
    skim,
    tidy,
    canSkim: () => all().some(isPollable),
    /** Drops the cached entries of the feed at this address. */
    uncache: cache.drop,
  };
}
