// An agent in this process, on simulated time. The test supplies the model's answers and the pages.
import { DAY } from '../../dist/src/lib/units.js';
import { appFor, simulation } from './app.js';
import { ANSWERS } from './servers.js';

export async function scriptedLife(t, config = {}, options = {}) {
  const disable = ['plugin:offline', ...(config.disable ?? [])];
  const { ctx, home } = await appFor(
    t,
    { ...config, disable },
    { simulation: simulation(), ...options },
  );
  const prompts = [];
  const answers = { ...ANSWERS };
  const pages = new Map();

  ctx.on('offline/answer', (request) => {
    prompts.push(request);
    const answer = answers[request.name];
    return typeof answer === 'function' ? answer(request) : answer;
  });
  ctx.world.readers.define({
    name: 'script',
    accepts: ({ url }) => pages.has(url),
    read: ({ url }) => ({ text: pages.get(url) }),
  });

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
