import assert from 'node:assert/strict';
import { test } from 'node:test';
import { conversationHome } from '../support/conversation.js';
import { wire } from '../support/file-channel.js';
import { assertUsageError } from '../support/home.js';
import { ANSWERS, completion, promptName } from '../support/servers.js';

const answers = {
  ...ANSWERS,
  reply: { reply: 'Noted.', learned: 'They keep bees' },
  facts: { facts: [] },
};

async function homeWithModel(t) {
  const life = await conversationHome(t, (request) => completion(answers[promptName(request)]));
  wire(life.home);

  const textsOf = async (...name) =>
    (await life.home.json('about', ...name)).facts.map(({ text }) => text);
  return { ...life, textsOf };
}

test('hh about shows facts with their sources, and adds, corrects and removes one', async (t) => {
  const { home, exchange, textsOf } = await homeWithModel(t);
  await exchange('I keep bees.');

  const [{ id: source }] = home.log('inbox');
  const { stdout } = await home.hh('about');
  assert.match(stdout, new RegExp(`They keep bees\n +said on \\S+ in message ${source}: "I keep`));

  const added = await home.json('about', 'add', 'I live', 'in Leeds');
  const corrected = await home.json('about', 'correct', added.id.slice(0, 5), 'I live in York');
  assert.deepEqual(await textsOf(), ['They keep bees', 'I live in York']);

  assert.match((await home.hh('about', 'remove', corrected.id)).stdout, /Removed: I live in York/);
  assert.deepEqual(await textsOf(), ['They keep bees']);
});

test("a guest's facts are shown and changed by name, apart from the owner's", async (t) => {
  const { home, exchange, textsOf } = await homeWithModel(t);
  await exchange('--as', 'ann', 'I keep bees.');
  await home.hh('about', 'add', '--as', 'Ann', 'She sings');

  assert.deepEqual(await textsOf('ann'), ['They keep bees', 'She sings']);
  assert.deepEqual(await textsOf(), []);
  assert.match((await home.hh('about')).stdout, /Guests.*: ann/);

  const { code, stderr } = await home.hh('about', 'anne');
  assert.notEqual(code, 0);
  assert.match(stderr, /No guest is called "anne".*ann/);
});

test('hh about refuses bad input, and changes nothing', async (t) => {
  const { home, exchange, textsOf } = await homeWithModel(t);
  await exchange('I keep bees.');
  const [{ id }] = (await home.json('about')).facts;

  for (const args of [['add'], ['correct', id], ['remove'], ['remove', id, 'more']]) {
    await assertUsageError(home, ['about', ...args], /"hh about" takes/);
  }
  await assertUsageError(home, ['about', 'add', ' '], /1 to 200 characters/);
  await assertUsageError(home, ['about', 'correct', id, 'x'.repeat(201)], /not 201/);
  await assertUsageError(home, ['about', 'add', 'x', '--dry'], /only be looked at/);
  assert.match((await home.hh('about', 'remove', 'zzzz')).stderr, /"hh about" lists them/);

  assert.deepEqual(await textsOf(), ['They keep bees']);
});
