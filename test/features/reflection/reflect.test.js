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
