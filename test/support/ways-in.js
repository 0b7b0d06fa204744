// The ways by which a marker can come into a life.
import assert from 'node:assert/strict';
import { DAY } from '../../dist/src/lib/units.js';

function addPage({ pages, given }, { marker, secret }) {
  const url = `https://pages.example/${encodeURIComponent(marker)}`;
  pages.set(url, secret);
  given.understand = { quote: secret, topics: [marker] };
  return url;
}

/** Each plants the marker, and returns the id by which it can be erased, if it has one. */
export const WAYS = {
  message: ({ say }, { secret }) => say(secret),
  'waiting message': ({ hear }, { secret }) => hear(secret),
  "guest's message": ({ say }, { secret }) => say(secret, { from: 'cli:ann' }),
  correction: ({ say }, { marker }) => say(`Never say ${marker} again.`, { corrected: true }),

  async reminder({ ctx, say }, { secret }) {
    const when = `${ctx.time.iso(ctx.time.now() + DAY).slice(0, 10)}T12:00`;
    await say(`Remind me tomorrow: ${secret}`, {
      intends: [{ kind: 'remind', about: secret, when }],
    });
    return ctx.intentions.open()[0].id;
  },

  async link(life, words) {
    const url = addPage(life, words);
    const id = await life.say(`Read ${url} for me.`, {
      intends: [{ kind: 'read', about: 'a page', url }],
    });
    await life.act('read');
    assert.ok(life.ctx.memory.recent(99, 'owner').some((episode) => episode.url === url));
    return id;
  },

  async 'look-up'(life, words) {
    const url = addPage(life, words);
    const about = words.marker;
    const find = async (query) => (query.includes(about) ? [{ url, title: words.secret }] : []);
    life.ctx.world.searches.define({ name: 'script', find });

    const id = await life.say(`Look up ${about} for me.`, {
      intends: [{ kind: 'look_up', about }],
    });
    await life.act('search');
    assert.ok(life.ctx.memory.recent(99, 'owner').some((episode) => episode.url === url));
    return id;
  },

  async page(life, words) {
    const url = addPage(life, words);
    life.ctx.world.readingList.keep({ url, title: words.secret });
    await life.act('read');
    return life.ctx.memory.recent(99, 'owner').find((episode) => episode.url === url).id;
  },

  'reason for a rejection'({ ctx }, { secret }) {
    const { id } = ctx.outbox.add({ kind: 'post', title: 'Post this?', text: 'Tides are late.' });
    return ctx.outbox.reject(id, secret).episode;
  },

  wish({ ctx }, { secret }) {
    ctx.growth.wish(secret);
    return [...ctx.store.mailbox('growth/wishes.jsonl').from(0)][0][0].id;
  },

  async 'added fact'({ ctx }, { secret }) {
    ctx.requests.post('add-fact', { text: secret });
    await ctx.requests.serve();
    return ctx.people.get('owner').notes.find(({ text }) => text === secret).id;
  },

  'remembered episode': ({ ctx }, { secret }) => ctx.memory.remember({ text: secret }).id,

  async 'faded episode'({ ctx, busyDay }, { secret }) {
    const at = ctx.time.iso(ctx.time.now() - 2000 * DAY);
    const { id } = ctx.memory.remember({ text: secret, salience: 0.01, at });
    ctx.story.tell('note', secret);
    await busyDay();
    await busyDay();
    assert.equal(ctx.memory.get(id), undefined, 'it has not faded');
    return id;
  },

  "plugin's own files"({ ctx }, { marker, secret }) {
    ctx.store.doc('plugins/mine.json', { lines: [], byWord: {} }).update((state) => {
      state.lines.push({ text: secret });
      state.byWord[marker] = 1;
    });
    ctx.store.log('mine.jsonl').append({ at: ctx.time.iso(), said: secret });
  },
};
