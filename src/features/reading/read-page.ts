// Reads one page: bets on what it will say, fetches it, has the model understand it, and records the
// reading. `read`, `wander`, `dig` and `pursue` all use this.

import type { Context } from '../../kernel.ts';
import { siteOf } from '../../lib/address.ts';
import { PUBLIC } from '../../lib/audience.ts';
import { codeOf, Fault, messageOf } from '../../lib/fault.ts';
import { extended } from '../../lib/objects.ts';
import { fitLine, MAX_LINE_LENGTH } from '../../lib/story-line.ts';
import { withoutUrls } from '../../lib/text.ts';
import type { Outcome } from '../../loop/acts.ts';
import type { Episode } from '../memory/state.ts';
import { acceptClaim, type Claim, weighClaim } from './claims.ts';
import { createPagePrompts, type Understanding } from './page-prompts.ts';
import type { Bet, ListedLead, ReadingDetails } from './state.ts';
import type { Point } from './study.ts';
import { createLearning, WORTHWHILE } from './surprise.ts';
import type { Page } from './web/readers.ts';

export interface PageContent {
  page: Page;
  title: string;
  episode: Episode;
  /** What it says, each with its quote. */
  points: Point[];
  /** A story sentence for each belief that was given up, and for a question that was closed. */
  changes: string[];
}

export interface Reading extends PageContent {
  outcome: Outcome;
}

/** How much a new clash between beliefs raises the `coherence` drive. */
const COHERENCE_PER_CLASH = 0.25;
/** The story says so if a page has the title of another among this many of the latest episodes. */
const FAMILIAR_EPISODES = 24;

/** A reading with a `focus` gathers all that the page says on that. */
export function createPageReading(
  ctx: Context,
): (lead: ListedLead, focus?: string) => Promise<Reading> {
  const { world } = ctx;
  const { readingList } = world;
  const say = ctx.persona.locale.story;
  const learning = createLearning(ctx);
  const prompts = createPagePrompts(ctx);

  async function placeBet(lead: ListedLead): Promise<Bet> {
    const guess = await prompts.bet(lead);
    const bet = extended(guess, { chance: learning.chanceOf(lead.url, guess.hunch) });

    // The bet is committed before the page is fetched, so a restart cannot place it again.
    readingList.keep(extended(lead, { bet }));
    if (lead.via) readingList.markSeen([lead]);
    ctx.trace.write('bet', { url: lead.url, ...bet });
    ctx.store.flush();
    return bet;
  }

  async function fetchPage({ url }: ListedLead): Promise<Page> {
    try {
      return await world.read(url);
    } catch (error) {
      if (!ctx.time.stopping.aborted) readingList.remove(url);
      if (codeOf(error) === 'no-article') ctx.trace.write('unreadable', { url });
      throw error;
    }
  }

  /** Makes every change that the reading causes. It does not wait, so they are one commit. */
  function record(lead: ListedLead, bet: Bet, page: Page, answer: Understanding, claim?: Claim) {
    const { url } = page;
    const { title, found, verdict, topics } = answer;
    const worth = answer.worth / 10;
    const wasWorthIt = worth > WORTHWHILE;
    const surprise = learning.surpriseOf(worth, bet.chance);
    const question = withoutUrls(answer.question);

    const heading = say.learned(title, '');
    const isFamiliar = ctx.memory
      .recent(FAMILIAR_EPISODES, PUBLIC)
      .some((one) => one.url !== url && one.text.startsWith(heading));

    const episode = ctx.memory.remember({
      text: say.learned(title, found),
      url,
      origin: 'web',
      audience: PUBLIC,
      belief: claim?.id,
      salience: 0.2 + 0.3 * worth + 0.5 * Math.abs(surprise),
    });
    const betPage = { episode: episode.id, url, title, expect: bet.expect, verdict, worth };
    ctx.bets.settle({ hunch: bet.hunch, chance: bet.chance, won: wasWorthIt, page: betPage });
    learning.learn(url, worth, surprise, topics, episode);

    const effect = claim && acceptClaim(ctx, claim, { episode, url, surprise, topic: topics[0] });
    ctx.threads.inform(`${title} ${found} ${answer.claim}`, lead.sought);
    if (question && wasWorthIt) ctx.threads.ask(question, [episode]);

    readingList.remove(lead.url);
    if (url !== lead.url) readingList.markSeen([page]);
    if (wasWorthIt) readingList.addLinks(title, page.links, episode.id);

    const changes = [
      ...(effect?.givenUp ?? []).map((belief) => say.gaveUp(belief.claim)),
      ...(effect?.closed ? [say.answered(effect.closed.question)] : []),
    ];
    const summary = answer.storyAfter(say.opened(title, lead.via, isFamiliar));
    // A line that is too long first drops the title of the page that had the link.
    const isLong = lead.via && say.join([summary, ...changes]).length > MAX_LINE_LENGTH;
    const told = isLong ? answer.storyAfter(say.opened(title, undefined, isFamiliar)) : summary;
    const belief = effect?.belief.id;

    const outcome: Outcome = {
      ok: true,
      note: url,
      details: {
        bet,
        verdict,
        worth,
        surprise,
        episode: episode.id,
        belief,
      } satisfies ReadingDetails,
      story: fitLine(say.join, told, changes),
      satisfies: {
        curiosity: 0.15 + 0.2 * worth,
        coherence: effect?.hasClash ? -COHERENCE_PER_CLASH : 0,
      },
    };
    const points = [
      ...answer.points,
      ...(claim ? [{ claim: claim.claim, quote: claim.quote }] : []),
    ];
    return { outcome, page, title, episode, points, changes };
  }

  async function readPage(lead: ListedLead, focus?: string) {
    const bet = lead.bet ?? (await placeBet(lead));
    const page = await fetchPage(lead);
    const answer = await prompts.understand(lead, bet.expect, page, focus);
    const claim = await weighClaim(ctx, answer, page, lead.sought);
    return record(lead, bet, page, answer, claim);
  }

  /** A page that the model's provider refuses would be refused every time, so it is dropped. */
  function dropIfFiltered(lead: ListedLead, error: unknown): never {
    if (codeOf(error) !== 'filtered') throw error;

    readingList.remove(lead.url);
    readingList.markSeen([lead]);
    ctx.story.tell('read', say.filtered(siteOf(lead.url)));
    throw new Fault('deferred', `${lead.url} was dropped: ${messageOf(error)}`);
  }

  return (lead, focus) =>
    readPage(lead, focus).catch((error: unknown) => dropIfFiltered(lead, error));
}
