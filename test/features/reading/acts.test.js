import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { engineAt, homeFor, OUTSIDE } from '../../support/home.js';
import { scriptedLife } from '../../support/scripted-life.js';
import { goodModel, html, PROSE, promptName, serve } from '../../support/servers.js';

test('with no search, dig writes its note from memory, and lists only real sources', async (t) => {
  const disable = ['search:duckduckgo'];
  const { ctx, home, act, read } = await scriptedLife(t, { disable });
  await read('a.example', 'The moon raises the larger tide.');
  await read('b.example', 'The sun raises a smaller tide.');

  assert.match((await act('dig')).story, /Went back over what I know of Tides/);
  ctx.store.commit();
  const [file] = readdirSync(home.path('state-dry/notes'));
  assert.match(home.read(`state-dry/notes/${file}`), /sea \[1\]\.\n.*b\.example.*a\.example/s);
  assert.equal(ctx.memory.fresh().length, 2, 'the note is no new memory');
  assert.equal(ctx.acts.get('dig').affordance(), 0);
});

const siteOf = (t, pages) => serve(t, ({ url }) => pages[url.split('?')[0]] ?? { status: 404 });
const webOf = (site) => ({ allowHosts: [site.host], minDelayMs: 0 });

test('the agent searches, skips a blocked page, reads what is relevant to its bet, and follows a link', async (t) => {
  const filler = Array.from(
    { length: 200 },
    (_, n) => `Paragraph ${n} is about the harbour, where boats lie still in grey light.`,
  );
  const pages = {
    '/wall': html('Members', [
      'Please sign in to continue reading this story, or create an account.',
    ]),
    '/long': html('Long', [
      `${PROSE} See <a href="/spring-tides">this</a>.`,
      ...filler,
      'In truth the moon does only two thirds of the work, and the sun does the rest.',
    ]),
    '/spring-tides': html('Spring tides', [PROSE]),
  };
  const site = await siteOf(t, pages);
  pages['/search'] = {
    body: {
      results: ['wall', 'long'].map((name) => ({ title: name, url: `${site.url}/${name}` })),
    },
  };

  // A real run has no seed. If it drew `ponder` before `search`, as it does up to once in 120 runs,
  // the model's answer would replace the query.
  const model = await serve(t, goodModel);
  const home = homeFor(t, {
    engine: engineAt(model, { contextTokens: 2048 }),
    web: webOf(site),
    plugins: { searxng: { baseUrl: site.url } },
    disable: [...OUTSIDE, 'act:journal', 'act:idle', 'act:ponder'],
  });
  const { stdout } = await home.hh('run', '--steps', '80');

  assert.match(stdout, /search +Searched for "How do tides work\?"\. Kept "wall" and "long"/);
  assert.match(stdout, /wander +Followed a link from "long" to "Spring tides"/);

  const deep = model.requests
    .filter((request) => promptName(request) === 'understand')
    .map(({ json }) => json.messages[1].content);
  assert.equal(deep.length, 2);
  assert.match(deep[0], /<page>\n.*\[…\].*two thirds of the work.*<\/page>/s);
  assert.ok(site.requests.some(({ url }) => url === '/wall'));
});
