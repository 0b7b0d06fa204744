import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { scriptedLife } from '../../support/scripted-life.js';

test('self.md changes at most once in three days, for the owner only, and the old one is kept', async (t) => {
  const { ctx, home, answers, night } = await scriptedLife(t);
  home.write('state-dry/persona/self.md', 'I like birds.\n');
  let count = 0;
  answers.reflect = () => ({ changed: true, sentence: `I have changed ${++count} times.` });

  for (let day = 0; day < 8; day++) {
    for (let n = 0; n < 12; n++) ctx.memory.remember({ text: `Talk ${day} ${n}`, origin: 'owner' });
    await night();
  }

  assert.equal(count, 2);
  assert.match(await ctx.voice.identity('owner'), /birds\.\n\nI have changed 1 times\.\n\nI have/);
  assert.doesNotMatch(await ctx.voice.identity('cli:ann'), /changed/);

  const [oldest] = readdirSync(home.path('state-dry/earlier'));
  assert.equal(home.read(`state-dry/earlier/${oldest}`), 'I like birds.\n');
});

test("it rewrites a line of its own, never the owner's, and an undone line does not come back", async (t) => {
  const { ctx, home, answers, night, seen } = await scriptedLife(t);
  home.write('state-dry/persona/self.md', 'I like birds.\n');
  const picture = () => ctx.voice.personaFiles.read('self.md', 'owner');

  async function reflect(answer) {
    answers.reflect = { changed: true, ...answer };
    await ctx.time.sleep(60_000);
    for (let n = 0; n < 12; n++)
      ctx.memory.remember({ text: `Talk ${ctx.dice.id()}`, origin: 'owner' });
    await night(4);
  }

  await night();
  await reflect({ sentence: 'I rush.' });
  await reflect({ sentence: 'I take my time.', replaces: '1' });
  assert.equal(picture(), 'I like birds.\n\nI take my time.');
  assert.match(
    (await home.hh('self', '--dry')).stdout,
    /\+ I rush\..*- I rush\.\n {2}\+ I take my/s,
  );

  ctx.requests.post('undo-self', {});
  await ctx.requests.serve();
  await reflect({ sentence: 'I take my time.', replaces: '1' });
  assert.equal(picture(), 'I like birds.\n\nI rush.');
  assert.match(seen('reflect').at(-1), /<undone>\nI take my time/);
});
