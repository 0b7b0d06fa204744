// A provider that refuses every prompt with one word in it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, MINUTE } from '../../dist/src/lib/units.js';
import { engineFor, failure, PROMPT } from '../support/engine.js';
import { lifeOn, providerFor } from '../support/provider.js';
import { completion } from '../support/servers.js';

const UNEXPLAINED = failure(400, { message: 'Bad request.' });
const MODERATED = failure(403, { message: 'No.', metadata: { reasons: ['violence'] } });
const FINISHED = completion('', {}, 'content_filter');

async function filteredLife(t, isRefused, refusal = UNEXPLAINED) {
  const provider = await providerFor(t);
  const life = await lifeOn(t, [provider]);
  const refused = [];

  provider.intercept = (call) => {
    if (!isRefused(call)) return undefined;
    refused.push(call);
    return refusal;
  };
  return { ...life, provider, refused };
}

for (const [word, text] of [
  ['zorble', 'Have you heard of zorble, the game?'],
  ['禁词', '你听说过禁词这个游戏吗？'],
]) {
  test(`the owner is told once that "${word}" is refused, and the next messages and the dream go through`, async (t) => {
    const { ctx, say, liveFor, refused, provider } = await filteredLife(t, (call) =>
      call.text.includes(word),
    );
    await say('Good morning, how are the tides?');

    const told = await say(text);
    assert.deepEqual(
      told.map((said) => /provider refuses|服务商拒绝/.test(said.text)),
      [true],
    );

    const [next] = await say('Never mind. What are you reading?');
    assert.doesNotMatch(next.text, /refuse/);
    assert.match(provider.calls.findLast(({ name }) => name === 'reply').text, /Good morning/);

    await liveFor(DAY);
    assert.ok(provider.calls.some(({ name }) => name === 'dream'));
    assert.ok(refused.length < 30, `${refused.length}`);
    assert.deepEqual([ctx.health.problems(), ctx.conversation.waiting()], [{}, []]);
  });
}

test('of several waiting messages, the others are answered', async (t) => {
  const { ctx, say, provider } = await filteredLife(t, ({ text }) => text.includes('zorble'));
  for (const text of ['First: is it raining?', 'Second: zorble.'])
    ctx.conversation.hear({ from: 'owner', text });

  const [said] = await say('Third: what is a tide?');
  assert.match(said.text, /\n\n.*refused one of your messages/);
  assert.match(provider.calls.findLast(({ name }) => name === 'reply').text, /First.*\nThird/);
});

test('a refused word in older material is narrowed down, so that one search finds all its lines', async (t) => {
  const { server, ctx } = await engineFor(t, ({ text }) =>
    text.includes('zorble') ? UNEXPLAINED : completion({ age: 3 }),
  );
  const ask = (known) => ctx.engine.ask({ ...PROMPT, material: { known } });

  await ask(['Owls hoot.', 'They once won at zorble in Leeds.', 'Tides turn.']);
  const count = server.requests.length;
  await ask(['They live in Leeds.', 'zorble is a game.']);

  assert.equal(server.requests.length, count + 1);
  assert.match(server.requests.at(-1).text, /They live in Leeds/);
});

test('a filter on the answer, which no probe shows, gets one try without the history', async (t) => {
  const isRefused = ({ name, text, json }) =>
    name === 'reply' && json.max_tokens > 100 && /duel/.test(text);
  const { say } = await filteredLife(t, isRefused, FINISHED);

  assert.match((await say('Describe a duel.'))[0].text, /provider refuses/);
  assert.doesNotMatch((await say('What is a tide?'))[0].text, /refuse/);
});

test('a server that refuses everything is an outage, and no text is blamed', async (t) => {
  const { ctx, say } = await filteredLife(t, () => true);

  assert.match((await say('Hello there.'))[0].text, /model isn't working/);
  assert.equal(ctx.engine.refuses('Hello there.'), false);
});

for (const [how, refusal] of Object.entries({ MODERATED, FINISHED, UNEXPLAINED })) {
  test(`a page that is refused (${how}) is dropped, with the true cause`, async (t) => {
    const { ctx, story, say, liveFor, said } = await filteredLife(
      t,
      ({ text }) => /zorble/.test(text),
      refusal,
    );
    const url = 'https://example.org/game';
    const text = 'The rules of zorble are simple, and the game is played on sand. '.repeat(9);
    ctx.world.readers.define({
      name: 'game',
      accepts: (lead) => lead.url === url,
      read: () => ({ text }),
    });

    ctx.world.readingList.keep({ url, title: 'A game' });
    await assert.rejects(ctx.acts.get('read').run(), { code: 'deferred' });
    assert.deepEqual([ctx.world.readingList.all(), ctx.health.problems()], [[], {}]);
    assert.match(story.at(-1).text, /example\.org.*provider refuses/);

    await say(`Please read ${url}`);
    await liveFor(10 * MINUTE);
    assert.match(said.at(-1).text, /provider refuses its text/);
  });
}

test('an erasure leaves no refused text behind', async (t) => {
  const { ctx, home, say } = await filteredLife(t, ({ text }) => text.includes('zorble'));
  const [{ replyTo }] = await say('My secret is zorble.');
  ctx.store.commit();
  assert.match(home.read('state-dry/refused.json'), /zorble/);

  ctx.store.erase(replyTo[0]);
  assert.deepEqual(
    ctx.store.walk().filter((file) => /refused/.test(file)),
    [],
  );
  assert.equal(ctx.engine.refuses('My secret is zorble.'), false);
});
