import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR } from '../../dist/src/lib/units.js';
import { pursuingLife } from '../support/pursuing-life.js';
import { remind } from '../support/talking-life.js';

async function lifeFor(t) {
  const life = await pursuingLife(t);

  async function why(...args) {
    life.ctx.store.commit();
    return (await life.home.hh('why', ...args, '--dry')).stdout;
  }
  return { ...life, why };
}

test('"hh why" says why that page, by its address too', async (t) => {
  const { ctx, pages, why } = await lifeFor(t);
  const { id: sought } = ctx.threads.ask('Where does moss grow?', []);
  const url = 'https://a.example/moss';

  pages.set(url, 'Moss grows on the north side.');
  ctx.world.readingList.keep({ url, title: 'All about moss', offeredBy: 'The Almanac', sought });
  ctx.on('act/candidates', (all) => all.filter(({ act }) => act === 'read'));
  ctx.drives.satisfy({ curiosity: -1 });
  await ctx.life.runSteps(2);

  const text = await why(url);
  assert.match(
    text,
    /for +Where does moss grow\?.*lead +kept at triage, from "The Almanac"\ninterest +moss/s,
  );
  assert.match(text, /site +new to it\npick +the only lead that waited/);
});

test('"hh why" explains a message, an intention and a draft', async (t) => {
  const { ctx, ask, live, why, open } = await lifeFor(t);
  await ask('Remind me about the oven in ten minutes', remind('the oven', '+10m'));
  const [{ id }] = open();
  assert.match(await why('message'), /It answers this:\n.*Remind me about the oven/);

  await live(HOUR / 5);
  assert.match(
    await why(id),
    /^remind: the oven\n\nasked .*"Remind me.*\ndue .*\nstatus +kept.*\nsent .*oven/,
  );
  assert.match(await why('message'), /It keeps an intention.*Based on\n.*the oven/s);

  const reading = { text: 'Moss has no roots.', url: 'https://a.example/', audience: 'public' };
  ctx.outlets.send({
    to: 'public',
    text: 'Moss is rootless.',
    from: [ctx.memory.remember(reading)],
  });
  assert.match(
    await why(ctx.outbox.pending()[0].id),
    /rootless.*Based on\n.*Moss has no roots.*a\.example/s,
  );
});
