// Plants a marker by every way in, lets it spread, erases it, and looks for it everywhere.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CHINESE, ENGLISH, markedLife, openLife, plantAndErase } from '../support/marked-life.js';
import { serve } from '../support/servers.js';
import { WAYS } from '../support/ways-in.js';

const SEED = process.env.SEED ?? 'erasure';

const KINDS = [
  { words: ENGLISH, style: 'lines', isLooping: true },
  { words: ENGLISH, style: 'markers' },
  { words: CHINESE, style: 'lines' },
];

/** The words of the files' own structure: keys, kinds, ids and dates. */
const STRUCTURAL = [
  ...['owner', 'open', 'read', 'wake', 'public', 'reply', 'text', 'step', 'true', 'self', 'post'],
  ...['remind', 'sleep', 'curiosity', 'people', 'cli', 'en', '00', `${new Date().getFullYear()}`],
];

async function assertHealthy(home) {
  const { stdout } = await home.hh('doctor');
  assert.doesNotMatch(stdout, /damaged copy|is damaged|damaged line/);
}

for (const way of Object.keys(WAYS)) {
  for (const by of way === "plugin's own files" ? ['matching'] : ['matching', 'id']) {
    for (const kind of KINDS) {
      const how = `${kind.words.language}, repeating ${kind.style}, SEED=${SEED}`;

      test(`a marker is erased by ${by}: ${way} (${how})`, async (t) => {
        const { home } = await plantAndErase(t, { way, by, seed: SEED, ...kind });
        await assertHealthy(home);
      });
    }
  }
}

test('the embeddings example keeps no vector of what was erased', async (t) => {
  const server = await serve(t, ({ json }) => ({
    body: { embeddings: json.input.map((text) => [text.length, 1]) },
  }));
  const plugins = { embeddings: { baseUrl: server.url } };
  const { home, model, id, words } = await markedLife(t, { way: 'remembered episode', plugins });
  const embedded = () => home.log('embeddings').flatMap(({ vectors }) => Object.keys(vectors));

  const { ctx } = await openLife(home, model);
  await ctx.memory.recall('stairs');
  await ctx.dispose();
  assert.ok(embedded().includes(id));

  await home.hh('forget', '--matching', words.marker, '--yes');
  assert.ok(embedded().length > 0 && !embedded().includes(id));
});

for (const word of STRUCTURAL) {
  test(`erasing the structural word "${word}" leaves a working life`, async (t) => {
    const { home, model, words } = await markedLife(t, {
      way: 'reminder',
      nights: 1,
      isLooping: true,
    });
    assert.equal((await home.hh('forget', '--matching', word, '--yes')).code, 0);

    for (const command of [
      'status',
      'mind',
      'day',
      'journal',
      'why',
      'trace',
      'about',
      'intentions',
      'outbox',
      'cost',
    ]) {
      const { code, stdout, stderr } = await home.hh(command);
      assert.deepEqual([code, stderr], [0, ''], command);
      assert.doesNotMatch(stdout, /undefined|NaN/, command);
    }

    const { ctx, prompts, say, busyDay } = await openLife(home, model);
    await say(words.chat[1]);
    await busyDay();

    const faults = [ctx.store.verify(true), ctx.health.problems()];
    await ctx.dispose();

    assert.deepEqual(faults, [[], {}]);
    assert.ok(prompts.find((prompt) => prompt.startsWith('[reply]')).includes(words.innocent));
  });
}
