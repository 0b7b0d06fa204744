// In a real daemon, replies, reminders and the agent's own acts do not wait for each other.
import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import { test } from 'node:test';
import { engineAt, homeFor, until } from '../support/home.js';
import { pluginSource } from '../support/plugins.js';
import { completion, goodModel, html, PROSE, promptName, serve } from '../support/servers.js';
import { remind } from '../support/talking-life.js';

/** On waking, it reads two pages on one topic and then digs into that topic. */
const EAGER_TO_DIG = pluginSource('eager', ['config', 'acts', 'world'], (ctx) => {
  ctx.acts.define({
    name: 'read-and-dig',
    on: 'wake',
    async run() {
      for (const path of ['moon', 'sun']) {
        const url = `http://${ctx.config.web.allowHosts[0]}/${path}`;
        ctx.world.readingList.keep({ url, title: 'Tides' });
        await ctx.acts.get('read').run();
      }
      return ctx.acts.get('dig').run();
    },
  });
});

/** A message that was written a minute ago, so that the daemon waits for no further one. */
function post(home, text) {
  const at = new Date(Date.now() - 60_000).toISOString();
  const message = { id: `m${home.log('inbox').length}`, at, from: 'owner', text };
  appendFileSync(home.path('state/inbox.jsonl'), `${JSON.stringify(message)}\n`);
}

async function daemonHome(t, answer) {
  const model = await serve(t, answer);
  const site = await serve(t, () => html('Tides', [PROSE]));
  const web = { allowHosts: [site.host], minDelayMs: 0 };
  const home = homeFor(t, { engine: engineAt(model), web });
  home.write('persona/persona.json', { name: 'Test', timezone: 'UTC' });
  home.write('state/format.json', { version: 1 });

  const isAsked = (name) => model.requests.some((request) => promptName(request) === name);
  const texts = () => home.log('messages').map(({ text }) => text);
  return { home, site, isAsked, texts };
}

test('a message is answered while a dig waits for the model', async (t) => {
  const { home, isAsked, texts } = await daemonHome(t, (request) =>
    promptName(request) === 'note' ? undefined : goodModel(request),
  );
  home.write('plugins/eager.mjs', EAGER_TO_DIG);
  home.daemon();
  await until(() => isAsked('note'));

  post(home, 'are you there?');
  await until(() => texts().length > 0);
  assert.deepEqual(texts(), ['Hello yourself.']);
});

test('a reminder comes, and a person in danger is answered, while a reply hangs', async (t) => {
  const hanging = [];
  const { home, texts } = await daemonHome(t, (request) => {
    if (promptName(request) !== 'reply') return goodModel(request);
    if (request.text.includes('kill myself')) return completion({ reply: 'Call a crisis line.' });
    if (request.text.includes('slow question')) return void hanging.push(request);

    post(home, 'a slow question');
    return completion({ reply: 'Right.', intends: [remind('drink tea', '+62s')] });
  });
  post(home, 'remind me to drink tea');
  home.daemon();

  await until(() => hanging.length > 0 && texts().length > 1);
  assert.match(texts()[1], /drink tea/);

  post(home, 'I want to kill myself');
  await until(() => texts().length > 2);
  assert.deepEqual([texts().slice(2), hanging.length], [['Call a crisis line.'], 1]);
});

test('a step of its own goes on to its end while a reply hangs', async (t) => {
  let finishOrient;
  const { home, isAsked, texts } = await daemonHome(t, async (request) => {
    if (promptName(request) === 'reply') return finishOrient();
    if (!finishOrient) await new Promise((resolve) => (finishOrient = resolve));
    return goodModel(request);
  });
  home.daemon();
  await until(() => isAsked('orient'));
  post(home, 'a slow question');

  await until(() => home.log('story').some(({ kind }) => kind === 'orient'));
  assert.deepEqual([isAsked('reply'), texts()], [true, []]);
});

test('a kill during the answer or the report neither loses nor doubles a reading', async (t) => {
  let hangsAt;
  const { home, site, isAsked, texts } = await daemonHome(t, (request) => {
    if (promptName(request) === hangsAt) return undefined;
    return promptName(request) === 'report'
      ? completion({ message: 'Two bulges.' })
      : goodModel(request);
  });
  post(home, `${site.url}/tides`);

  for (hangsAt of ['reply', 'report']) {
    const run = home.start('run', '--steps', '30');
    await until(() => isAsked(hangsAt));
    run.child.kill('SIGKILL');
    await run.ended;
  }
  hangsAt = undefined;
  await home.hh('run', '--steps', '30');

  assert.deepEqual(texts().slice(1), [`Two bulges.\n${site.url}/tides`]);
  assert.deepEqual(
    home.doc('intentions').intentions.map(({ status }) => status),
    ['kept'],
  );
});
