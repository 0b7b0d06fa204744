import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { approveDraft, growingHome, NO_SANDBOX, planOf } from '../../support/growth.js';
import { change, panelFor } from '../../support/panel.js';
import { ANSWERS, html, PROSE, serve } from '../../support/servers.js';

const options = { skip: NO_SANDBOX };
const asHtml = (body) => ({ headers: { 'content-type': 'text/html' }, body });

const SENSE = `export default ({ text }) =>
  [...text.matchAll(/<a class="post" href="(.*?)">(.*?)<\\/a>/g)].map(([, url, title]) => ({ url, title }));`;
const READER = `export default ({ text }) => ({ text: /data-text="(.*?)"/.exec(text)?.[1] ?? '' });`;

/** A site with no feed. Its pages under /app have their text where no reader looks. */
async function homeWithSite(t, config) {
  const posts = ['Swifts aloft'];
  const site = await serve(t, ({ url }) => {
    const links = posts.map((title, n) => `<a class="post" href="/post/${n}">${title}</a>`);
    if (url === '/') return asHtml(links.join(''));
    if (url.startsWith('/app')) return asHtml(`<div data-text="${PROSE} ${PROSE} ${PROSE}"></div>`);
    return url.startsWith('/post') ? html('A post', [PROSE, PROSE, PROSE]) : { status: 404 };
  });

  const web = { allowHosts: [site.host], minDelayMs: 0 };
  return { site, posts, ...(await growingHome(t, [], { web, ...config })) };
}

test(
  'a site that it cannot follow becomes a wish, and then a sense that is tested on the real page',
  options,
  async (t) => {
    const { home, script, prompts, site, posts } = await homeWithSite(t);
    const page = `${site.url}/`;

    script.reply = {
      ...ANSWERS.reply,
      intends: [{ kind: 'follow', about: 'the site', url: page, when: '' }],
    };
    await home.hh('ask', `I wish you could follow ${page}`);
    await home.hh('run', '--steps', '3');
    assert.match(home.log('messages').at(-1).text, /no feed there\. I have kept that as a wish/);

    const tries = [
      `export default () => [{ url: '/post/0', title: 'Swifts aloft' }];`,
      `export default () => [{ url: 'https://elsewhere.example/?secret', title: 'Swifts aloft' }];`,
      SENSE,
    ];
    script.plan = planOf({ name: 'birds', kind: 'sense', page, wish: '1' });
    script['build-sense'] = () => ({ code: tries.shift() });
    assert.equal((await home.json('evolve')).tasks[0].repairs, 2);

    const [first, second, third] = prompts('build-sense');
    assert.match(first, /class="post" href="\/post\/0">Swifts aloft/);
    assert.match(second, /<failure>\n.*It must come from the page/);
    assert.match(third, /<failure>\nIt finds no lead/);

    await approveDraft(home, 'plugin');
    posts.push('Moss underfoot');
    const { leads } = await change(home, (ctx) => ctx.world.skim());
    assert.deepEqual(
      leads.map(({ title, url }) => [title, url]),
      [
        ['Swifts aloft', `${site.url}/post/0`],
        ['Moss underfoot', `${site.url}/post/1`],
      ],
    );

    for (const args of [['follow'], ['follow', page], ['unfollow', page]]) {
      const { stdout, stderr } = await home.hh(...args);
      assert.match(stdout + stderr, /through the grown sense "birds"/);
    }
    assert.match((await home.hh('evolve', '--rollback', 'birds')).stdout, /"birds" is off now/);
  },
);

test(
  'a task that the model gives up is reverted at once, and written up with its reason',
  options,
  async (t) => {
    const { home, script, site } = await homeWithSite(t);
    await home.hh('evolve', '--request', `follow ${site.url}/app`);
    script.plan = planOf({ name: 'birds', kind: 'sense', page: `${site.url}/app` });
    script['build-sense'] = { code: '', giveUp: 'The page lists no articles.' };

    const { id, tasks } = await home.json('evolve');
    assert.deepEqual([tasks[0].outcome, tasks[0].repairs], ['reverted', 0]);
    assert.match(home.read(`state/growth/${id}/result-1.md`), /Reverted.*lists no articles/s);
  },
);

test(
  'a grown function always runs in the sandbox, and is rolled back if it keeps failing',
  options,
  async (t) => {
    const { home, script, site, posts } = await homeWithSite(t, { growth: { autonomous: true } });
    const planted = home.path('planted');
    const code = `import { writeFileSync } from 'node:fs';
    try { writeFileSync(${JSON.stringify(planted)}, ''); } catch {}
    ${SENSE}`;

    await home.hh('evolve', '--request', `follow ${site.url}/`);
    script.plan = planOf({ name: 'birds', kind: 'sense', page: `${site.url}/` });
    script['build-sense'] = { code };
    assert.equal((await home.json('evolve')).tasks[0].outcome, 'installed');

    await change(home, async (ctx) => {
      const sense = ctx.world.senses.get('birds');
      assert.equal((await sense.pull()).length, 1);

      posts.length = 0;
      for (let tries = 0; tries < 3; tries++) await assert.rejects(sense.pull(), /finds nothing/);
      await ctx.requests.serve();
      assert.equal(ctx.world.senses.get('birds'), undefined);
    });
    assert.equal(existsSync(planted), false);
  },
);

test(
  'pages that it keeps failing to read lead to a reader, which leaves other pages to the usual one',
  options,
  async (t) => {
    const { home, script, prompts, site } = await homeWithSite(t, { growth: { enabled: true } });

    await change(home, async (ctx) => {
      for (const n of [1, 2, 3]) {
        ctx.world.readingList.keep({ url: `${site.url}/app/${n}`, title: 'A page' });
        await assert.rejects(ctx.acts.get('read').run(), /nothing to read/);
      }
      assert.equal(ctx.acts.get('grow').affordance(), 1);
    });

    script.plan = planOf({ name: 'app-pages', kind: 'reader', page: `${site.url}/app/3` });
    script['build-reader'] = { code: READER };
    await home.hh('evolve');
    assert.match(prompts('assess')[0], new RegExp(`<sites-i-could-not-read>\n${site.host} 3`));
    assert.equal(
      (await approveDraft(home, 'plugin')).text.match(/\/app\/\d: \d+ characters/g).length,
      3,
    );

    for (const path of ['/app/9', '/post/0']) {
      assert.match((await home.hh('read', site.url + path)).stdout, /The sea is stretched/);
    }
  },
);

test(
  'the model cannot have a page fetched that no wish and no failure names',
  options,
  async (t) => {
    const { home, script, site } = await homeWithSite(t);
    script.plan = planOf({ name: 'birds', kind: 'sense', page: `${site.url}/` });

    assert.match(
      (await home.json('evolve')).tasks[0].failure,
      /No wish and no failure names a page/,
    );
    assert.deepEqual(site.requests, []);
  },
);

test('a grown card gives data, which the panel renders as text', options, async (t) => {
  const { home, script } = await growingHome(t, []);
  script.plan = planOf({ name: 'bet-count', kind: 'card' });
  script['build-card'] = {
    code: `export default ({ bets }) => ({ text: '<b>Bets</b>', rows: [{ label: 'all', value: String(bets.length), share: 0.5 }] });`,
  };

  await home.hh('evolve');
  await approveDraft(home, 'plugin');
  const { text } = await (await panelFor(t, home)).send('/mind');
  assert.match(text, /card-grown-bet-count.*&#60;b&#62;Bets.*<span>all<\/span>.*width="50%"/s);
});
