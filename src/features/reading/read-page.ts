// The heart of it: bet on what a page will say, fetch it, understand it, and settle the bet.
// The surprise, which is the outcome less the expectation, is what it learns from.
import type { Context } from '../../kernel.ts';
import { siteOf } from '../../lib/address.ts';
import { isPublic, PUBLIC } from '../../lib/audience.ts';
import * as s from '../../lib/schema.ts';
import { cut, withoutAddresses } from '../../lib/text.ts';
import type { Outcome } from '../../loop/acts.ts';
import type { Episode } from '../memory/episode.ts';
import { type Claim, createBeliever } from './claims.ts';
import { PROMPT } from './read-prompt.ts';
import type { Bet, Kept } from './reading-list.ts';
import { createLearning, WORTHWHILE } from './surprise.ts';
import type { Page } from './web/readers.ts';

/** How much a clash between two beliefs raises the need to make sense of it. */
const UNEASE = 0.25;

const outOfTen = (description: string) => s.integer({ minimum: 0, maximum: 10, description });
const titleOf = (item: Kept, page: Page) => (item.via && page.title) || item.title;

export function createReader(ctx: Context) {
  const { engine, voice, world } = ctx;
  const { words } = ctx.persona;
  const say = ctx.persona.pick(PROMPT);
  const learning = createLearning(ctx);
  const believer = createBeliever(ctx);

  const schemas = {
    bet: s.object({ expect: s.words(200, say.expect), chance: outOfTen(say.chance) }),
    understand: s.object({
      found: s.words(360, say.found),
      verdict: s.choice(['right', 'partly', 'wrong'], { description: say.verdict }),
      worth: outOfTen(say.worth),
      topics: s.array(s.words(40, say.topic), { maxItems: 3, description: say.topics }),
      quote: s.string({ maxLength: 300, description: say.quote }),
      claim: s.string({ maxLength: 240, description: say.claim }),
      question: s.string({ maxLength: 160, description: say.question }),
    }),
  };

  async function placeBet(item: Kept): Promise<Bet> {
    const believed = ctx.beliefs.about(item.title, 12).filter((one) => one.held && isPublic(one));
    const answer = await engine.ask({
      name: 'bet',
      tier: 'fast',
      schema: schemas.bet,
      text: say.bet,
      system: await voice.inward(),
      material: {
        title: item.title,
        site: siteOf(item.url),
        summary: item.summary ?? '',
        'linked-from': item.via ?? '',
        believed: believed.slice(0, 4).map(({ claim }) => claim),
      },
      maxTokens: 200,
    });

    // On the disk before the page is fetched, and never placed twice.
    const hunch = answer.chance / 10;
    const chance = learning.chanceOf(item.url, hunch);
    const bet = { expect: withoutAddresses(answer.expect), hunch, chance };
    world.shelf.keep({ ...item, bet });
    if (item.via) world.shelf.markSeen([item]);
    ctx.trace.write('bet', { url: item.url, ...bet });
    ctx.store.flush();
    return bet;
  }

  async function fetchPage({ url }: Kept): Promise<Page> {
    try {
      return await world.read(url);
    } catch (error) {
      if (!ctx.time.stopping.aborted) world.shelf.remove(url);
      throw error;
    }
  }

  async function understand(item: Kept, bet: Bet, page: Page) {
    return engine.ask({
      name: 'understand',
      tier: 'deep',
      schema: schemas.understand,
      text: say.understand,
      system: await voice.inward(),
      material: {
        title: titleOf(item, page),
        page: { text: page.text, about: `${item.title} ${bet.expect}` },
        bet: bet.expect,
      },
      maxTokens: 700,
    });
  }

  type Understanding = Awaited<ReturnType<typeof understand>>;

  function settle(item: Kept, bet: Bet, page: Page, reading: Understanding, claim?: Claim) {
    const { url } = page;
    const { verdict, topics } = reading;
    const worth = reading.worth / 10;
    const surprise = learning.surpriseOf(worth, bet.chance);
    const title = cut(withoutAddresses(titleOf(item, page)), 90);
    const found = words.sentence(voice.withoutMood(withoutAddresses(reading.found)));
    const question = withoutAddresses(reading.question);

    const episode = ctx.memory.remember({
      text: words.learned(title, found),
      url,
      origin: 'web',
      audience: PUBLIC,
      belief: claim?.id,
      salience: 0.2 + 0.3 * worth + 0.5 * Math.abs(surprise),
    });
    ctx.bets.settle({ hunch: bet.hunch, chance: bet.chance, won: worth > WORTHWHILE });
    learning.learn(url, worth, surprise, topics, episode);

    const change = claim && believer.accept(claim, episode, url, surprise, topics[0]);
    if (question && worth > WORTHWHILE) ctx.threads.ask(question, [episode]);

    world.shelf.remove(item.url);
    if (url !== item.url) world.shelf.markSeen([page]);
    if (worth > WORTHWHILE) world.shelf.addTrails(title, page.links, episode.id);

    const changes = [
      ...(change?.fallen ?? []).map((belief) => words.gaveUp(belief.claim)),
      ...(change?.closed ? [words.answered(change.closed.question)] : []),
    ];
    const opened = words.opened(title, item.via);
    const told = words.read(opened, words.sentence(bet.expect), words.verdicts[verdict], found);
    const outcome: Outcome = {
      ok: true,
      note: url,
      details: { bet, verdict, worth, surprise, episode: episode.id, belief: change?.belief.id },
      story: words.join([told, ...changes]),
      satisfies: { curiosity: 0.15 + 0.2 * worth, coherence: change?.clashes ? -UNEASE : 0 },
    };
    return { outcome, episode, changes };
  }

  return async function read(
    item: Kept,
  ): Promise<{ outcome: Outcome; episode: Episode; changes: string[] }> {
    const bet = item.bet ?? (await placeBet(item));
    const page = await fetchPage(item);
    const reading = await understand(item, bet, page);
    const claim = await believer.weigh(reading, page, item.sought);
    return settle(item, bet, page, reading, claim);
  };
}
