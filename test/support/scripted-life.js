// A life from the testing kit, with a good answer for each built-in prompt, and pages that the test writes.
import { DAY } from '../../dist/src/index.js';
import { testLife } from '../../dist/src/testing.js';
import './app.js';
import { homeFor, isolated } from './home.js';
import { ANSWERS } from './servers.js';

/** `options` are those of `testLife`. */
export async function scriptedLife(t, config = {}, options = {}) {
  // Without the simulated model, a prompt that has no answer gets the simplest valid one.
  const settings = { ...config, disable: ['plugin:offline', ...(config.disable ?? [])] };
  const life = await testLife({ ...options, config: isolated(settings) });
  t.after(life.dispose);

  const { ctx, answers, prompts } = life;
  const home = homeFor(t, settings, {}, life.home);
  const pages = new Map();

  Object.assign(answers, ANSWERS);
  ctx.world.readers.define({
    name: 'script',
    accepts: ({ url }) => pages.has(url),
    read: ({ url }) => ({ text: pages.get(url) }),
  });

  /** Only the act's own code. The kit's `act` also applies the outcome, and wraps it in a step. */
  const act = (name) => ctx.acts.get(name).run();

  /** Reads a page that says `text`, which by default is also the model's claim and quote. */
  function read(site, text, { understand, weigh } = {}) {
    const url = `https://${site}/${pages.size}`;
    pages.set(url, text);
    answers.understand = { ...ANSWERS.understand, found: text, quote: text, claim: text };
    Object.assign(answers.understand, understand);
    answers.weigh = (request) => ({ ...ANSWERS.weigh, ...weigh?.(request) });

    for (const item of ctx.world.readingList.all()) ctx.world.readingList.remove(item.url);
    ctx.world.readingList.keep({ url, title: 'A page' });
    return act('read');
  }

  /** Lets days pass, wakes, and falls asleep. */
  async function night(days = 1) {
    await ctx.time.sleep(days * DAY);
    ctx.story.tell('wake', 'Up.');
    await ctx.parallel('life/sleep', {});
    ctx.store.commit();
  }

  const seen = (name) =>
    prompts
      .filter((prompt) => !name || prompt.name === name)
      .map(({ system, text }) => `${system}\n${text}`);

  return { ctx, home, answers, prompts, pages, seen, act, read, night };
}
