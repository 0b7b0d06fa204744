// Reads one page: bets on what it will say, fetches it, has the model understand it, and records the
// reading. `read`, `wander` and `dig` all use this.
import type { Context } from '../../kernel.ts';
import { siteOf } from '../../lib/address.ts';
import { isPublic, PUBLIC } from '../../lib/audience.ts';
import * as s from '../../lib/schema.ts';
import { cut, withoutUrls } from '../../lib/text.ts';
import type { Outcome } from '../../loop/acts.ts';
import type { Episode } from '../memory/state.ts';
import { acceptClaim, type Claim, weighClaim } from './claims.ts';
import type { Bet, ListedLead, ReadingDetails } from './state.ts';
import { createLearning, WORTHWHILE } from './surprise.ts';
import type { Page } from './web/readers.ts';

export interface Reading {
  outcome: Outcome;
  episode: Episode;
  /** A story sentence for each belief that was given up, and for a question that was closed. */
  changes: string[];
}

/** How much a new clash between beliefs raises the `coherence` drive. */
const COHERENCE_PER_CLASH = 0.25;

const outOfTen = (description: string) => s.integer({ minimum: 0, maximum: 10, description });

/** The title of a link is only a guess, so the page's own title replaces it. */
const titleOf = (lead: ListedLead, page: Page) => (lead.via && page.title) || lead.title;

export function createPageReading(ctx: Context): (lead: ListedLead) => Promise<Reading> {
  const { engine, voice, world } = ctx;
  const { readingList } = world;
  const { story: say, prompts } = ctx.persona.locale;
  const learning = createLearning(ctx);

  const betSchema = s.object({
    expect: s.words(200, prompts.bet.expect),
    chance: outOfTen(prompts.bet.chance),
  });

  const { understand: meanings } = prompts;
  const understandSchema = s.object({
    found: s.words(360, meanings.found),
    verdict: s.choice(['right', 'partly', 'wrong'], { description: meanings.verdict }),
    worth: outOfTen(meanings.worth),
    topics: s.array(s.words(40, meanings.topic), { maxItems: 3, description: meanings.topics }),
    quote: s.string({ maxLength: 300, description: meanings.quote }),
    claim: s.string({ maxLength: 240, description: meanings.claim }),
    question: s.string({ maxLength: 160, description: meanings.question }),
  });

  type Understanding = s.Infer<typeof understandSchema>;

  async function placeBet(lead: ListedLead): Promise<Bet> {
    const believed = ctx.beliefs.about(lead.title, 12).filter((one) => one.held && isPublic(one));
    const answer = await engine.ask({
      name: 'bet',
      tier: 'fast',
      schema: betSchema,
      text: prompts.bet.text,
      system: await voice.shortIdentity(),
      material: {
        title: lead.title,
        site: siteOf(lead.url),
        summary: lead.summary ?? '',
        'linked-from': lead.via ?? '',
        believed: believed.slice(0, 4).map(({ claim }) => claim),
      },
      maxTokens: 200,
    });

    const hunch = answer.chance / 10;
    const chance = learning.chanceOf(lead.url, hunch);
    const bet = { expect: withoutUrls(answer.expect), hunch, chance };

    // The bet is committed before the page is fetched, so a restart cannot place it again.
    readingList.keep({ ...lead, bet });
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
      throw error;
    }
  }

  async function understand(lead: ListedLead, bet: Bet, page: Page): Promise<Understanding> {
    return engine.ask({
      name: 'understand',
      tier: 'deep',
      schema: understandSchema,
      text: prompts.understand.text,
      system: await voice.shortIdentity(),
      material: {
        title: titleOf(lead, page),
        page: { text: page.text, about: `${lead.title} ${bet.expect}` },
        bet: bet.expect,
      },
      maxTokens: 700,
    });
  }

  /** Makes every change that the reading causes. It does not wait, so they are one commit. */
  function record(lead: ListedLead, bet: Bet, page: Page, answer: Understanding, claim?: Claim) {
    const { url } = page;
    const { verdict, topics } = answer;
    const worth = answer.worth / 10;
    const wasWorthIt = worth > WORTHWHILE;
    const surprise = learning.surpriseOf(worth, bet.chance);
    const title = cut(withoutUrls(titleOf(lead, page)), 90);
    const found = say.sentence(voice.withoutMood(withoutUrls(answer.found)));
    const question = withoutUrls(answer.question);

    const episode = ctx.memory.remember({
      text: say.learned(title, found),
      url,
      origin: 'web',
      audience: PUBLIC,
      belief: claim?.id,
      salience: 0.2 + 0.3 * worth + 0.5 * Math.abs(surprise),
    });
    ctx.bets.settle({ hunch: bet.hunch, chance: bet.chance, won: wasWorthIt });
    learning.learn(url, worth, surprise, topics, episode);

    const effect = claim && acceptClaim(ctx, claim, { episode, url, surprise, topic: topics[0] });
    if (question && wasWorthIt) ctx.threads.ask(question, [episode]);

    readingList.remove(lead.url);
    if (url !== lead.url) readingList.markSeen([page]);
    if (wasWorthIt) readingList.addLinks(title, page.links, episode.id);

    const changes = [
      ...(effect?.givenUp ?? []).map((belief) => say.gaveUp(belief.claim)),
      ...(effect?.closed ? [say.answered(effect.closed.question)] : []),
    ];
    const opened = say.opened(title, lead.via);
    const summary = say.read(opened, say.sentence(bet.expect), say.verdicts[verdict], found);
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
      story: say.join([summary, ...changes]),
      satisfies: {
        curiosity: 0.15 + 0.2 * worth,
        coherence: effect?.hasClash ? -COHERENCE_PER_CLASH : 0,
      },
    };
    return { outcome, episode, changes };
  }

  return async function readPage(lead) {
    const bet = lead.bet ?? (await placeBet(lead));
    const page = await fetchPage(lead);
    const answer = await understand(lead, bet, page);
    const claim = await weighClaim(ctx, answer, page, lead.sought);
    return record(lead, bet, page, answer, claim);
  };
}
