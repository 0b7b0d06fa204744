// Polls feeds in the background, and holds the unseen entries that each has answered with.

import type { Context } from '../../../kernel.ts';
import { withHostsOnly } from '../../../lib/address.ts';
import { createCooldowns } from '../../../lib/cooldowns.ts';
import { messageOf } from '../../../lib/fault.ts';
import { cut, oneLine } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import { keyOfAddress } from '../../../lib/typed-target.ts';
import { SECOND } from '../../../lib/units.ts';
import { EMPTY_SENSE_PAUSE_MS, leadsIn, pauseAfter } from '../lead-source.ts';
import type { ReadingList } from '../reading-list.ts';
import type { Lead } from '../state.ts';
import type { FeedCache } from '../web/feeds.ts';
import type { FeedSense } from './feed-senses.ts';
import { pollInTurn, waitAtMost } from './polling.ts';
import { createScoring } from './ranking.ts';
import type { FeedRecords } from './records.ts';
import { MAX_MARKS, MAX_TITLE_LENGTH } from './state.ts';

export interface Entry {
  lead: Lead;
  /** How well it matches the interests. */
  score: number;
}

/** A step waits this long for polls, and a poll is waited for only this long after its start. */
const WAIT_MS = 4 * SECOND;
const MAX_CAUSE_LENGTH = 200;

const markOf = ({ url }: Lead) => keyOfAddress(url).toString(36);

export type Answers = ReturnType<typeof createAnswers>;

export function createAnswers(
  ctx: Context,
  records: FeedRecords,
  readingList: ReadingList,
  cache: FeedCache,
) {
  const { time } = ctx;
  const cooldowns = createCooldowns<number>(time.now);
  /** By feed, the one that answered longest ago first. */
  const answers = new Map<number, { entries: Entry[]; round: number }>();
  const polling = new Set<number>();
  /** The polls that are worth a wait: they are not slow yet, and their feeds did not fail last time. */
  const awaited = new Set<number>();
  let onProgress = () => {};

  /** The list of seen addresses is too short for a feed that rarely changes, so each feed has its own too. */
  function accept({ key, sense }: FeedSense, leads: Lead[], score: (lead: Lead) => number) {
    const earlier = records.get(key).marks?.split(' ') ?? [];
    const isSeen = (lead: Lead) => readingList.hasSeen(lead.url) || earlier.includes(markOf(lead));
    const marks = [...new Set([...leads.filter(isSeen).map(markOf), ...earlier])];
    const unseen = leads.filter((lead) => !isSeen(lead));

    records.change(key, {
      title: sense.label && cut(sense.label, MAX_TITLE_LENGTH),
      marks: marks.slice(0, MAX_MARKS).join(' ') || undefined,
      answeredAt: time.iso(),
      cause: undefined,
      failingSince: undefined,
    });
    cooldowns.pause(key, unseen.length > 0 ? 0 : EMPTY_SENSE_PAUSE_MS);
    return unseen.map((lead) => ({ lead, score: score(lead) }));
  }

  function recordFailure({ key }: FeedSense, error: unknown, round: number) {
    const cause = cut(oneLine(ctx.net.scrub(withHostsOnly(messageOf(error)))), MAX_CAUSE_LENGTH);
    const failingSince = records.get(key).failingSince ?? time.iso();

    records.change(key, { cause: cause || t`it failed`, failingSince, round });
    cooldowns.failed(key, (count) => pauseAfter(error, count));
  }

  function save() {
    cache.save();
    records.save();
  }

  /** Starts polls of those that are not being polled. Their results are saved together. */
  function start(feeds: readonly FeedSense[], round: number) {
    const fresh = feeds.filter(({ key }) => !polling.has(key));
    if (fresh.length === 0) return;

    const hostDelayMs = ctx.config.web.minDelayMs;
    const score = createScoring(ctx);
    const hasFailed = ({ key }: FeedSense) => records.get(key).cause !== undefined;
    for (const one of fresh) {
      polling.add(one.key);
      if (!hasFailed(one)) awaited.add(one.key);
    }

    async function ask(one: FeedSense) {
      try {
        const leads = leadsIn(await time.unlessStuck(`sense ${one.sense.name}`, one.sense.pull()));
        const entries = accept(one, leads, score);
        answers.delete(one.key);
        answers.set(one.key, { entries, round });
      } catch (error) {
        if (!time.stopping.aborted) recordFailure(one, error, round);
      }

      polling.delete(one.key);
      if (polling.size === 0 && !time.stopping.aborted) save();
    }

    async function poll(one: FeedSense) {
      if (!time.stopping.aborted) await waitAtMost(WAIT_MS + hostDelayMs, ask(one));
      awaited.delete(one.key);
      onProgress();
    }

    const inOrder = [...fresh.filter((one) => !hasFailed(one)), ...fresh.filter(hasFailed)];
    void pollInTurn(inOrder, hostDelayMs, poll);
  }

  /** Waits for a few seconds at most, until the polls have ended or there is enough. */
  async function wait(isEnough = () => false) {
    const ended = new Promise<void>((resolve) => {
      onProgress = () => (awaited.size === 0 || isEnough()) && resolve();
      onProgress();
    });

    await waitAtMost(WAIT_MS, ended);
    onProgress = () => {};
    if (polling.size > 0 && !time.stopping.aborted) save();
  }

  cache.deferWhile(() => polling.size > 0);

  return {
    start,
    wait,
    isPolling: (key: number) => polling.has(key),
    isAwaiting: () => awaited.size > 0,
    isPaused: cooldowns.isCoolingDown,
    /** The round in which the feed was last asked and answered. */
    roundOf: (key: number) => answers.get(key)?.round,
    /** The feeds that have answered, the earliest first. */
    order: () => [...answers.keys()],
    /** The newest first. */
    unseenOf: (key: number) =>
      answers.get(key)?.entries.filter(({ lead }) => !readingList.hasSeen(lead.url)) ?? [],

    keepOnly(feeds: readonly FeedSense[]) {
      const keys = new Set(feeds.map(({ key }) => key));
      for (const key of answers.keys()) if (!keys.has(key)) answers.delete(key);
    },
  };
}
