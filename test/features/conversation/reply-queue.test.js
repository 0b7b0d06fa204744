import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HOUR, SECOND } from '../../../dist/src/lib/units.js';
import { conversationHome } from '../../support/conversation.js';
import { engineAt, until } from '../../support/home.js';
import { scriptedLife } from '../../support/scripted-life.js';
import { goodModel, promptName } from '../../support/servers.js';

test('every message is answered exactly once, across kills and restarts', async (t) => {
  let hanging = false;
  const { home, prompts } = await conversationHome(t, (request) =>
    hanging && promptName(request) === 'reply' ? undefined : goodModel(request),
  );

  for (let round = 0; round < 3; round++) {
    for (const as of [[], ['--as', 'ann'], []]) await home.hh('say', `round ${round}`, ...as);

    hanging = true;
    const calls = prompts('reply').length;
    const run = home.start('run', '--steps', '1');
    await until(() => prompts('reply').length > calls);
    run.child.kill('SIGKILL');
    await run.ended;

    hanging = false;
    await home.hh('run', '--steps', '1');
  }
  await home.hh('run', '--steps', '3');

  const answered = home.log('messages').flatMap(({ replyTo }) => replyTo ?? []);
  assert.deepEqual(
    answered.sort(),
    home
      .log('inbox')
      .map(({ id }) => id)
      .sort(),
  );
  assert.equal(home.log('messages').length, 4, 'a burst gets one answer');
});

test('with no allowance left the agent says so once, at no cost, and the message waits', async (t) => {
  const { home, model, exchange } = await conversationHome(t);
  home.write('config.json', {
    engine: engineAt(model, { maxCallsPerDay: 0 }),
    web: { enabled: false },
  });
  await exchange('hello');
  await exchange('hello?');

  const [{ text, replyTo }, ...others] = home.log('messages');
  assert.match(text, /^My brain is used up for today.*0 calls in engine\.maxCallsPerDay/s);
  assert.deepEqual([replyTo, others], [undefined, []]);
  assert.deepEqual([model.requests.length, (await home.json('status')).unread], [0, 2]);
});

test('a flood from a guest uses only a share of the allowance, and the owner is still answered', async (t) => {
  const { ctx, act } = await scriptedLife(t);
  let sent = 0;

  async function flood() {
    for (; sent < 500; sent++) {
      ctx.conversation.hear({ from: 'cli:flood', text: `again ${sent}` });
      await act('reply').catch(() => {});
    }
  }
  await assert.rejects(flood, /100 messages from cli:flood are waiting/);
  assert.ok(ctx.budget.today().usd < 0.15 * ctx.budget.ceiling.usd);

  ctx.conversation.hear({ from: 'owner', text: 'hello' });
  assert.equal((await act('reply')).details.to, 'owner');
});

test('a message just before sleep is answered that night, and one during sleep in the morning', async (t) => {
  const { ctx } = await scriptedLife(t, { web: { enabled: false } });
  const said = [];
  ctx.on('message/said', () => said.push(ctx.time.now()));
  await ctx.life.live({ steps: 1 });

  const bedtime = ctx.clock.until();
  await ctx.life.live({ until: () => bedtime - SECOND });
  ctx.conversation.hear({ from: 'owner', text: 'good night' });
  await ctx.life.live({ until: () => bedtime + HOUR });
  assert.deepEqual([said, ctx.clock.phase()], [[bedtime], 'asleep']);

  const morning = ctx.clock.until();
  ctx.conversation.hear({ from: 'owner', text: 'still up?' });
  await ctx.life.live({ until: () => morning + HOUR });
  assert.deepEqual(said, [bedtime, morning]);
});

test("a guest's message that the model refuses does not delay the owner's", async (t) => {
  const refusal = { status: 400, body: { error: { message: 'content filtered' } } };
  const { home } = await conversationHome(t, (request) =>
    /FILTERED/.test(request.text) ? refusal : goodModel(request),
  );
  await home.hh('say', 'FILTERED', '--as', 'bob');

  const daemon = home.daemon();
  await until(() => home.log('messages').some(({ text }) => /provider refuses/.test(text)));
  await home.hh('say', 'hi');
  await until(() => /say +Hello yourself/.test(daemon.output.stdout));
});
