// The members of the first release's services, on today's services.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bootWith, pluginSource, releaseJson } from '../support/plugins.js';

const USER = pluginSource('user', ['memory'], (ctx) => {
  const notes = new Map([['note-1', 'A note']]);

  ctx.memory.holders.define({
    name: 'note',
    records: () => [...notes].map(([id, text]) => ({ id, text })),
    remove: (ids) => ids.forEach((id) => void notes.delete(id)),
  });
  ctx.provide('notes', () => notes);
});

test('each published member of the first release is on a booted ctx, with its type', async (t) => {
  const { ctx } = await bootWith(t, {}, { persona: { identity: 'I am a test.' } });

  for (const [service, members] of Object.entries(releaseJson('members.json'))) {
    const found = Object.keys(members).map((name) => [name, typeof ctx[service][name]]);
    assert.deepEqual({ [service]: Object.fromEntries(found) }, { [service]: members });
  }
});

test('a holder belongs to the plugin that defined it, and "memory.forget" reaches it', async (t) => {
  const { ctx } = await bootWith(t, {}, { files: { user: USER } });
  const erased = [{ kind: 'note', id: 'note-1', text: 'A note' }];

  assert.equal(ctx.memory.holders.ownerOf('note'), 'user');
  assert.deepEqual([ctx.memory.forget('note-1', { preview: true }), ctx.notes.size], [erased, 1]);
  assert.deepEqual([ctx.memory.forget('note-1'), ctx.notes.size], [erased, 0]);
});

test('"world.shelf" is the reading list, and its trails are the links', async (t) => {
  const { shelf, readingList } = (await bootWith(t, {})).ctx.world;
  shelf.keep({ url: 'https://sea.example/tides', title: 'Tides' });
  shelf.addTrails('Tides', ['https://sea.example/how-the-moon-pulls'], 'episode-1');

  assert.deepEqual([readingList.all().length, readingList.links().length], [1, 1]);
  assert.deepEqual(shelf.trails(), readingList.links());
});

test('"persona.words" is in the language of the persona', async (t) => {
  const { words, locale } = (await bootWith(t, {}, { persona: { language: 'zh' } })).ctx.persona;

  assert.match(words.locale, /^zh/);
  assert.deepEqual([words.born, words.now.weekdays], [locale.story.born, locale.story.weekdays]);
  assert.equal(words.status.noStory, locale.commands.status.noStory);
});

test('the result of "voice.speak" has "sound"', async (t) => {
  const { ctx } = await bootWith(t, {});
  const { schema } = ctx.toolkit;
  ctx.on('offline/answer', ({ name }) =>
    name === 'greet' ? { line: 'Good morning.' } : undefined,
  );

  const { sound, checkedText } = await ctx.voice.speak({
    ...{ name: 'greet', text: 'I greet.', schema: schema.object({ line: schema.string() }) },
    ...{ to: 'owner', heard: '', before: [], spoken: ({ line }) => line },
  });
  assert.deepEqual([sound, checkedText], ['Good morning.', 'Good morning.']);
});
