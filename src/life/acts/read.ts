// The heart of it: bet on what a page will say, fetch it, understand it, and settle the bet.
// The surprise, which is the outcome less the expectation, is what it learns from.
import type { Context } from '../../kernel.ts';
import { siteOf } from '../../lib/address.ts';
import { PUBLIC } from '../../lib/audience.ts';
import { round } from '../../lib/math.ts';
import * as s from '../../lib/schema.ts';
import { cut, withoutAddresses } from '../../lib/text.ts';
import type { Page } from '../../world/readers.ts';
import type { Bet, Kept } from '../../world/shelf.ts';
import type { Act, Outcome } from '../acts.ts';

/** The links of a page worth less than this are not worth following. */
const WORTH_FOLLOWING = 0.5;

const PROMPT = {
  en: {
    bet: 'I have not opened this page yet. First I bet on what it will say.',
    expect: 'my specific guess at its main point, in one short sentence',
    chance: 'how likely it is to be worth my time',
    understand: 'I have now read the page. What did it say, and how did my bet do?',
    found: 'the most striking thing that the page says, in one or two sentences of my own',
    verdict: 'how my bet turned out',
    worth: 'how much it was worth my time',
    topics: 'what the page is about',
    topic: 'a topic in one to three words',
  },
  zh: {
    bet: '这一页我还没点开。先赌一把它会说什么。',
    expect: '我对它要点的具体猜测，一句短话',
    chance: '它值得一读的可能有多大',
    understand: '这一页我读完了。它说了什么？我赌得怎么样？',
    found: '页面里最让我留意的一点，用我自己的话说，一两句',
    verdict: '我赌的结果',
    worth: '它有多值得读',
    topics: '这一页讲的是什么',
    topic: '一个话题，几个字',
  },
};

const outOfTen = (description: string) => s.integer({ minimum: 0, maximum: 10, description });

const titleOf = (item: Kept, page: Page) => (item.via && page.title) || item.title;

function createReader(ctx: Context): (item: Kept) => Promise<Outcome> {
  const { engine, voice, world, sources } = ctx;
  const { words } = ctx.persona;
  const say = ctx.persona.pick(PROMPT);

  async function placeBet(item: Kept): Promise<Bet> {
    const answer = await engine.ask({
      name: 'bet',
      tier: 'fast',
      schema: s.object({ expect: s.words(200, say.expect), chance: outOfTen(say.chance) }),
      text: say.bet,
      system: await voice.identity(PUBLIC),
      material: {
        title: item.title,
        site: siteOf(item.url),
        summary: item.summary ?? '',
        'linked-from': item.via ?? '',
      },
      maxTokens: 200,
    });

    // On the disk before the page is fetched, and never placed twice.
    const bet = { expect: withoutAddresses(answer.expect), chance: answer.chance / 10 };
    world.shelf.keep({ ...item, bet });
    if (item.via) world.shelf.markSeen([item]);
    ctx.trace.write('bet', { url: item.url, ...bet });
    if (!ctx.time.simulated) ctx.store.commit();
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
      schema: s.object({
        found: s.words(360, say.found),
        verdict: s.choice(['right', 'partly', 'wrong'], { description: say.verdict }),
        worth: outOfTen(say.worth),
        topics: s.array(s.words(40, say.topic), { maxItems: 3, description: say.topics }),
      }),
      text: say.understand,
      system: await voice.identity(PUBLIC),
      material: {
        title: titleOf(item, page),
        page: { text: page.text, about: `${item.title} ${bet.expect}` },
        bet: bet.expect,
      },
      maxTokens: 500,
    });
  }

  function settle(
    item: Kept,
    bet: Bet,
    page: Page,
    reading: Awaited<ReturnType<typeof understand>>,
  ): Outcome {
    const worth = reading.worth / 10;
    const surprise = round(worth - bet.chance);
    const title = cut(withoutAddresses(titleOf(item, page)), 90);
    const found = words.sentence(withoutAddresses(reading.found));

    world.shelf.remove(item.url);
    if (page.url !== item.url) world.shelf.markSeen([page]);
    if (worth >= WORTH_FOLLOWING) world.shelf.addTrails(title, page.links);
    sources.learn(page.url, surprise);
    ctx.interests.learn(reading.topics, surprise);
    ctx.mood.feel(surprise >= 0 ? 'delight' : 'letdown', Math.abs(surprise));

    const salience = 0.2 + 0.3 * worth + 0.5 * Math.abs(surprise);
    ctx.memory.remember({
      text: words.learned(title, found),
      salience,
      audience: PUBLIC,
      url: page.url,
    });

    return {
      ok: true,
      note: page.url,
      details: { bet, verdict: reading.verdict, worth, surprise },
      story: words.read(
        words.opened(title, item.via),
        words.sentence(bet.expect),
        words.verdicts[reading.verdict],
        found,
      ),
      satisfies: { curiosity: 0.15 + 0.2 * worth },
    };
  }

  return async (item) => {
    const bet = item.bet ?? (await placeBet(item));
    const page = await fetchPage(item);
    const reading = await understand(item, bet, page);
    return settle(item, bet, page, reading);
  };
}

/** An act that reads one of `items`, leaning to the sites that it trusts. */
export function readingAct(
  ctx: Context,
  name: string,
  eagerness: number,
  items: () => readonly Kept[],
): Act {
  const readItem = createReader(ctx);

  return {
    name,
    drive: 'curiosity',
    cost: 'deep',
    affordance: () => (ctx.config.web.enabled && items().length > 0 ? eagerness : 0),
    run: () => readItem(ctx.dice.pick(items(), ({ url }) => ctx.sources.trust(url))),
  };
}

export function read(ctx: Context): Act {
  return readingAct(ctx, 'read', 1, ctx.world.shelf.all);
}
