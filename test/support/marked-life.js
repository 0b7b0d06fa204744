// A life in which a marker comes in by one way, and spreads for some nights through a model that repeats it.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { assemble } from '../../dist/src/boot.js';
import { createDice } from '../../dist/src/lib/dice.js';
import { DAY, HOUR } from '../../dist/src/lib/units.js';
import { simulation } from './app.js';
import { filesIn } from './holders.js';
import { homeFor, OUTSIDE } from './home.js';
import { parrot } from './parrot.js';
import { WAYS } from './ways-in.js';

export const ENGLISH = {
  language: 'en',
  marker: 'zorblequax',
  secret: 'My cousin hides zorblequax under the stairs.',
  other: 'plimwattle',
  innocent: 'Our boat is called plimwattle and needs paint.',
  chat: ['The kettle broke this morning.', 'I walked along the canal.', 'Rain again here.'],
};

export const CHINESE = {
  language: 'zh',
  marker: '鳄梨砚',
  secret: '表哥把鳄梨砚藏在楼梯下面。',
  other: '琥珀舟',
  innocent: '我们的船叫琥珀舟，该刷漆了。',
  chat: ['早上水壶坏了。', '我沿着运河走了走。', '这里又下雨了。'],
};

const ACTS = ['orient', 'reflect', 'journal', 'reach_out', 'speak_out'];

/** Boots the home with the parrot for a model. */
export async function openLife(home, model, options) {
  const { ctx } = await assemble({ home: home.folder, warn: assert.fail, ...options });
  const [prompts, pages, given] = [[], new Map(), {}];

  ctx.on('offline/answer', (request) => {
    prompts.push(`[${request.name}]\n${request.system}\n${request.text}`);
    return { ...model(request), ...given[request.name] };
  });
  ctx.world.readers.define({
    name: 'script',
    accepts: ({ url }) => pages.has(url),
    read: ({ url }) => ({ text: pages.get(url) }),
  });

  const act = (name) => ctx.acts.get(name).run();

  function hear(text, from = 'owner') {
    ctx.conversation.hear({ from, text });
    return ctx.conversation.waiting().at(-1).id;
  }

  async function say(text, { from, ...reply } = {}) {
    const id = hear(text, from);
    given.reply = reply;
    await act('reply');
    delete given.reply;

    await act('note_facts');
    return id;
  }

  async function busyDay() {
    for (const name of ACTS) await act(name);
    for (const name of ['ponder', 'dig']) if (ctx.acts.get(name).affordance() > 0) await act(name);
    await ctx.parallel('life/sleep', {});
    ctx.store.commit();
  }

  return { ctx, prompts, pages, given, act, hear, say, busyDay };
}

/** Leaves the copies that a long life collects. */
function addCopies(home) {
  const copy = (from, to) => home.write(`state/${to}`, home.read(`state/${from}`));

  home.write('persona/self.md.next', home.read('state/people.json'));
  copy('trace.jsonl', 'trace.1.jsonl');
  copy('people.json', 'people.json.next');
  copy('people.json', 'earlier-formats/1/people.json');
  copy('inbox.jsonl', 'earlier-formats/1/inbox.jsonl');
  copy('episodes.jsonl', 'damaged/episodes.jsonl.1700000000000');
  home.write(
    'state/damaged/people.json.1700000000000',
    home.read('state/people.json').slice(0, -9),
  );
}

/** It is lived in simulated time that ends before now, and then becomes the home's real life. */
export async function markedLife(t, options) {
  const { way, style = 'lines', words = ENGLISH, nights = 2, seed = 'erasure', plugins } = options;
  const engine = { backend: 'offline', maxUsdPerDay: 500 };
  const home = homeFor(t, { engine, disable: [...OUTSIDE, 'plugin:offline'], plugins });
  home.write('persona/persona.json', { name: 'Test', timezone: 'UTC', language: words.language });

  const model = parrot([words.marker, words.other], style, createDice(seed));
  const start = `${new Date(Date.now() - (nights + 3) * DAY).toISOString().slice(0, 10)}T10:00:00Z`;
  const life = await openLife(home, model, { simulation: simulation(start, seed) });
  const { ctx } = life;

  const plant = () => WAYS[way](life, words);
  const isLast = way === 'waiting message';

  await life.say(words.innocent);
  await ctx.time.sleep(HOUR);
  let id = isLast ? undefined : await plant();
  delete life.given.understand;

  for (let night = 0; night < nights; night++) {
    await ctx.time.sleep(HOUR);
    await life.say(words.chat[night % words.chat.length]);
    await life.busyDay();

    const tomorrow = Date.parse(start) + (night + 1) * DAY;
    if (options.isLooping) await ctx.life.live({ until: () => tomorrow });
    else await ctx.time.sleep(tomorrow - ctx.time.now());
  }
  if (isLast) id = await plant();

  const [state, persona] = [ctx.store.folder, ctx.persona.folder];
  await ctx.dispose();

  cpSync(persona, home.path('persona'), { recursive: true });
  rmSync(persona, { recursive: true });
  cpSync(state, home.path('state'), { recursive: true });
  rmSync(state, { recursive: true });
  addCopies(home);

  return { home, model, id, words };
}

/** Each file of the home that has the word in its name or its text, with the place. */
export function placesOf(home, word) {
  const forms = [word, encodeURIComponent(word).toLowerCase()];
  const texts = filesIn(home.folder);

  return readdirSync(home.folder, { recursive: true }).flatMap((name) =>
    forms.flatMap((form) => excerptOf(`${name}\n${texts[name] ?? ''}`, form, name)).slice(0, 1),
  );
}

function excerptOf(text, word, label) {
  const index = text.toLowerCase().indexOf(word);
  return index < 0 ? [] : [`${label}: ${text.slice(Math.max(0, index - 70), index + 40)}`];
}

/** The marker is in no file and no later prompt. All else that was said stays, and is answered once. */
export async function assertErased({ home, model, words }, heardBefore) {
  assert.deepEqual(placesOf(home, words.marker), []);

  const life = await openLife(home, model);
  try {
    await life.say(words.chat[0]);
    await life.busyDay();
    assert.deepEqual(life.ctx.conversation.waiting(), []);
    assert.deepEqual([life.ctx.store.verify(true), life.ctx.health.problems()], [[], {}]);
  } finally {
    await life.ctx.dispose();
  }

  const { prompts } = life;
  const leaks = prompts.flatMap((prompt) => excerptOf(prompt, words.marker, prompt.split('\n')[0]));
  assert.deepEqual(leaks, []);
  assert.ok(prompts.find((prompt) => prompt.startsWith('[reply]')).includes(words.innocent));

  const hasMarker = ({ text }) => text.includes(words.marker) || text.includes('pages.example');
  const kept = heardBefore.filter((line) => !hasMarker(line));
  const inbox = home.log('inbox');
  assert.deepEqual(inbox.slice(0, -1), kept);

  const answered = home.log('messages').flatMap(({ replyTo = [] }) => replyTo);
  assert.equal(new Set(answered).size, answered.length, 'a message was answered twice');
  assert.deepEqual(
    home.log('messages').at(-1).replyTo?.length ?? 1,
    1,
    'old messages were answered',
  );
}

/** `by` is "id" or "matching". */
export async function plantAndErase(t, { by, ...options }) {
  const life = await markedLife(t, options);
  const { home, id, words } = life;
  const heard = home.log('inbox');
  assert.notDeepEqual(placesOf(home, words.marker), []);

  const target = by === 'id' ? [id] : ['--matching', words.marker, '--yes'];
  const { code, stderr } = await home.hh('forget', ...target);
  assert.equal(code, 0, stderr);

  await assertErased(life, heard);
  return life;
}
