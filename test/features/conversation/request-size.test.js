// At the default window, the HTTP body of an answer's request never passes 16,000 bytes.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { test } from 'node:test';
import { assemble } from '../../../dist/src/boot.js';
import { DAY } from '../../../dist/src/lib/units.js';
import { appFor, simulation } from '../../support/app.js';
import { engineAt, homeFor } from '../../support/home.js';
import { ANSWERS, completion, html, promptName, serve } from '../../support/servers.js';
import { remind, tagged, talkingLife } from '../../support/talking-life.js';

const MAX_BYTES = 16_000;

const filled = (text, length = 8000) => text.repeat(length).slice(0, length);

const MESSAGES = {
  English: filled('What do birds, bridges and old maps have to do with sleep? '),
  Chinese: filled('鸟、桥和旧地图，跟睡眠到底有什么关系？'),
  'quotes and backslashes': filled('"\\"\\\\"\n'),
  'a correction': filled('Stop using the word "lovely". 别再说“真好”了。'),
  danger: filled('我不想活了，什么都没有意思。'),
};

/** A life of some simulated days, which goes on in real time with a model on a loopback server. */
async function grownLife(t, language, answer) {
  const persona = { language, interests: ['birds', 'bridges', 'old maps', 'sleep'] };
  const start = Date.now() - 4 * DAY;
  const options = { simulation: { ...simulation(), start, owner: 'talkative' }, persona };
  const young = await appFor(t, { disable: [] }, options);
  await young.ctx.life.live({ until: () => start + 3.5 * DAY });
  young.ctx.store.commit();

  let ctx;
  t.after(() => ctx?.dispose());
  const model = await serve(t, answer);
  const site = await serve(t, () => html('Everything', Object.values(MESSAGES)));
  const web = { allowHosts: [site.host], minDelayMs: 0 };
  const home = homeFor(t, { engine: engineAt(model), web });
  cpSync(young.home.path('persona'), home.path('persona'), { recursive: true });
  cpSync(young.home.path('state-dry'), home.path('state'), {
    recursive: true,
    // The simulated owner's requests are for pages that only the simulated web has.
    filter: (path) => !/lock|ledger|intentions/.test(path.slice(young.home.folder.length)),
  });

  ({ ctx } = await assemble({ home: home.folder }));
  return { ctx, model, site };
}

for (const language of ['en', 'zh']) {
  test(`no request for an answer passes 16,000 bytes in a grown life in "${language}"`, async (t) => {
    // The answer is long and always the same, so that the rewrite's request is measured too.
    const reply = filled('Тот же самый "длинный" ответ. ', 3000);
    let intends = Array.from({ length: 48 }, (_, n) =>
      remind(filled(`第${n}件"事"`, 190), `+${n + 1}d`),
    );
    const answers = () => ({ ...ANSWERS, reply: { reply, intends }, report: { message: reply } });
    const { ctx, model, site } = await grownLife(t, language, (request) =>
      completion(answers()[promptName(request)]),
    );

    async function say(text) {
      ctx.conversation.hear({ from: 'owner', text });
      await ctx.acts.get('reply').run();
      intends = [];
    }

    await say('remind me to do all of these');
    await say(`${site.url}/everything`);
    await ctx.acts.get('read').run();
    assert.ok(ctx.beliefs.all().length > 3 && ctx.intentions.open().length === 48);

    for (const [name, text] of Object.entries(MESSAGES)) {
      ctx.conversation.hear({ from: 'owner', text });
      await ctx.acts.get(name === 'danger' ? 'urgent_reply' : 'reply').run();

      const { json } = model.requests.findLast((request) => promptName(request) === 'reply');
      assert.ok(json.messages[1].content.split('<message>')[1].includes(text.slice(0, 6)), name);
    }

    const sizes = model.requests
      .filter((request) => ['reply', 'report', 'correction'].includes(promptName(request)))
      .map((request) => [promptName(request), Buffer.byteLength(request.text)]);
    assert.equal(new Set(sizes.map(([name]) => name)).size, 3);
    assert.deepEqual(
      sizes.filter(([, bytes]) => bytes > MAX_BYTES),
      [],
    );
  });
}

test('a message that is too long for the prompt keeps its end', async (t) => {
  const { promptFor } = await talkingLife(t);
  const question = '所以我到底该不该辞职？';

  const shown = tagged(await promptFor(`${MESSAGES.Chinese.slice(0, 7000)}${question}`), 'message');
  assert.ok(shown.length < 7000 && shown.startsWith('鸟、桥') && shown.endsWith(question));
});
