import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { test } from 'node:test';
import { conversationHome } from '../../support/conversation.js';
import { ANSWERS, completion, html, promptName, rss, serve } from '../../support/servers.js';
import { followed, vaultFor } from '../../support/vault.js';

const NOTES = {
  'Tides SECRETtitle.md':
    '---\ntags: [SECRETtag]\n---\nThe sun raises tides at my mooring, SECRETbody.',
};
/** The prompts that may see a note. Each is for the owner alone. */
const PRIVATE = ['read_note', 'compare_note', 'dream', 'journal', 'reach_out'];

/** A model that repeats, in every field of every answer, each secret that its prompt holds. */
function leakyModel(request) {
  const secrets = [...new Set(request.text.match(/SECRET[a-z]+/g))].join(' ');
  const { properties } = request.json.response_format.json_schema.schema;
  const asked = Object.entries(ANSWERS[promptName(request)]).filter(([key]) => key in properties);

  const fields = asked.map(([key, value]) => {
    if (typeof value === 'boolean') return [key, true];
    return [
      key,
      typeof value === 'string' && !properties[key].enum ? `${value} ${secrets}` : value,
    ];
  });
  return completion(Object.fromEntries(fields));
}

async function homeFollowing(t, vault, model, config) {
  const life = await conversationHome(t, model, config);
  await life.home.hh('run', '--steps', '1');
  life.home.write('state/following.json', { following: [followed(vault.folder)] });
  return life;
}

test('a note reaches no search, public record, guest, group or post, even after a dream', async (t) => {
  const site = await serve(t, ({ url }) => {
    if (url === '/robots.txt') return { status: 404 };
    if (url.startsWith('/search')) return { body: JSON.stringify({ results: [] }) };
    if (url !== '/feed')
      return html('Tides', ['The sun raises tides too, with half the strength of the moon.']);
    return rss([1, 2, 3].map((n) => ({ title: `Tides, part ${n}`, link: `/${n}` })));
  });
  const { home, model, prompts, exchange, dream } = await homeFollowing(
    t,
    vaultFor(t, NOTES),
    leakyModel,
    {
      web: { allowHosts: [site.host], minDelayMs: 0 },
      plugins: { rss: { feeds: [`${site.url}/feed`] }, searxng: { baseUrl: site.url } },
    },
  );

  const hasDoneAll = () =>
    ['read_note', 'compare_note', 'query'].every((name) => prompts(name).length > 0);
  for (let round = 0; round < 8 && !hasDoneAll(); round++) await home.hh('run', '--steps', '25');
  assert.ok(hasDoneAll());
  await dream();
  await home.hh('run', '--steps', '25');

  await exchange('what do the notes say of tides and the mooring?', '--as', 'ann');
  const line = {
    ...{ id: 'g1', at: new Date().toISOString(), from: 'app:group:1', via: 'cli' },
    author: { id: '1', name: 'Olive', isOwner: true },
    text: 'What does my note on tides say, and what did you dream?',
  };
  home.write('state/inbox.jsonl', `${home.read('state/inbox.jsonl')}${JSON.stringify(line)}\n`);
  await home.hh('run', '--steps', '1');
  assert.match(prompts('reply').at(-1), /Olive \(owner\)/);

  // The second call of `orient` asks for no question. Its thought is for the owner alone.
  const isPrivate = (request) =>
    PRIVATE.includes(promptName(request)) ||
    (promptName(request) === 'orient' &&
      !request.json.response_format.json_schema.schema.properties.question);
  const leaks = model.requests.filter(
    (request) => !isPrivate(request) && /SECRET/.test(request.text),
  );
  assert.deepEqual(leaks.map(promptName), []);
  assert.doesNotMatch(site.requests.map(({ url }) => url).join(), /SECRET/);
  assert.doesNotMatch((await home.hh('prompt', '--as', 'public')).stdout, /SECRET/);

  for (const name of ['beliefs', 'interests', 'sources', 'threads', 'shelf', 'bets']) {
    assert.doesNotMatch(home.read(`state/${name}.json`), /SECRET/);
  }
  assert.doesNotMatch(home.read('state/trace.jsonl'), /SECRET/);
  const secret = home.log('episodes').filter(({ text }) => /SECRET/.test(text));
  assert.deepEqual(
    [...new Set(secret.map(({ audience, origin }) => `${audience} ${origin}`))],
    ['owner web'],
  );
});

test('without the web it reads a note, can talk of its details, and names a missing folder', async (t) => {
  const filler = 'The radiators were bled, one after another.\n\n'.repeat(200);
  const vault = vaultFor(t, { 'Boiler.md': `${filler}The fitter is Ann Lee, on 555 0101.` });
  const { home, prompts, exchange } = await homeFollowing(t, vault);

  for (let round = 0; round < 8 && prompts('read_note').length === 0; round++) {
    await home.hh('run', '--steps', '10');
  }
  assert.match((await home.hh('day')).stdout, /read +Read your note "Boiler"/);
  assert.match(await exchange("what is the fitter's number?"), /<their-notes>.*555 0101/s);
  assert.doesNotMatch(await exchange("what is the fitter's number?", '--as', 'ann'), /555 0101/);
  assert.doesNotMatch(await exchange('good morning to you'), /<their-notes>/);

  rmSync(vault.folder, { recursive: true });
  assert.ok(
    (await home.hh('status')).stdout.replace(/\s+/g, ' ').includes(`${vault.folder} is missing`),
  );
});
