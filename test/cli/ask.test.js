import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { askingHome, moveSleep } from '../support/asking.js';
import { sentBy } from '../support/file-channel.js';
import { until } from '../support/home.js';
import { completion, promptName } from '../support/servers.js';

const codeAndOutput = ({ code, stdout }) => [code, stdout];

test('with no daemon it takes only the step that answers, and prints only the answer', async (t) => {
  const { home, model, ask } = await askingHome(t);

  assert.deepEqual(codeAndOutput(await ask(['Who is word1?'])), [0, 'That is word1.\n']);
  const { status, answer, id } = JSON.parse(
    (await ask(['word2?', '--json', '--as', 'ann'])).stdout,
  );
  assert.deepEqual([status, answer, id], ['answered', 'That is word2.', home.log('inbox')[1].id]);
  assert.deepEqual(codeAndOutput(await ask(['ok'])), [0, '']);

  assert.deepEqual(new Set(model.requests.map(promptName).filter(Boolean)), new Set(['reply']));
  assert.deepEqual(sentBy(home), []);
  assert.equal((await home.json('status')).running ?? false, false);
});

test('it reads what is piped in, and does not wait for an open pipe unless it must', async (t) => {
  const { home, ask } = await askingHome(t);

  await ask([], 'Alone: word1?\n');
  await ask(['After:'], 'word2?\n');
  assert.equal((await home.exec('ask', 'Open: word3?')).code, 0);
  assert.deepEqual(
    home.log('inbox').map(({ text }) => text),
    ['Alone: word1?', 'After:\n\nword2?', 'Open: word3?'],
  );

  for (const piped of ['', 'x'.repeat(9000), 'a\0b']) assert.equal((await ask([], piped)).code, 2);
  assert.match((await home.exec('ask', 'Wait', '-', '--timeout', '1')).stderr, /Nothing was sent/);
  assert.equal(home.log('inbox').length, 3);
});

test('several at once each get their own answer, with a daemon or without', async (t) => {
  const { home, ask } = await askingHome(t);

  async function askAll(words) {
    const results = await Promise.all(words.map((word) => ask([`And ${word}?`])));
    assert.deepEqual(
      results.map(codeAndOutput),
      words.map((word) => [0, `That is ${word}.\n`]),
    );
  }

  await askAll(['word1', 'word2', 'word3']);
  const daemon = home.daemon();
  await until(() => daemon.output.stdout.includes('\n\n'));
  await home.hh('say', 'From the phone: word4?');
  await askAll(['word5', 'word6']);

  await until(() => sentBy(home).length > 0);
  assert.deepEqual(
    sentBy(home).map(({ text }) => text),
    ['That is word4.'],
  );
});

test('asleep it exits with 3, and a night that passed is left for the daemon to dream', async (t) => {
  const { home, model, ask } = await askingHome(t);
  const dreams = () => model.requests.filter((request) => promptName(request) === 'dream').length;
  await ask(['word1?']);

  moveSleep(home, -1, 5);
  const { code, stdout, stderr } = await ask(['word2?']);
  assert.deepEqual([code, stdout], [3, '']);
  assert.match(stderr, /asleep until about \d\d:\d\d.*\n.*still waits/);

  const daemon = home.daemon();
  await until(() => /asleep/.test(daemon.output.stderr));
  assert.equal((await ask(['word3?'])).code, 3);
  daemon.child.kill();
  await daemon.ended;

  assert.match((await ask(['I want to kill myself'])).stdout, /emergency/);

  moveSleep(home, -40, -26, 'awake');
  await ask(['word4?']);
  assert.deepEqual([dreams(), home.doc('self').owesNight], [0, true]);
  await home.hh('run', '--steps', '1');
  assert.deepEqual([dreams(), home.doc('self').owesNight], [1, undefined]);
});

test('on a time-out it exits with 4, and the message is answered later', async (t) => {
  const { home, model, ask } = await askingHome(t);

  model.instead = () => undefined;
  const { code, stdout, stderr } = await ask(['word1?', '--timeout', '2']);
  assert.deepEqual([code, stdout], [4, '']);
  assert.match(stderr, /No answer came in 2 s/);
  assert.deepEqual(home.log('messages'), []);

  model.instead = undefined;
  await home.hh('run', '--steps', '1');
  assert.equal(home.log('messages')[0].text, 'That is word1.');
  assert.equal(existsSync(home.path('sent.jsonl')), false);
});

test('a notice is no answer, the first time or later', async (t) => {
  const failing = await askingHome(t);
  failing.model.instead = () => ({ status: 401, body: { error: { message: 'Wrong key.' } } });
  const poor = await askingHome(t, {
    maxUsdPerDay: 0.000001,
    prices: { big: { input: 9, output: 9 }, small: { input: 9, output: 9 } },
  });

  for (const { home, ask } of [failing, poor]) {
    for (const text of ['word1?', 'word2?']) {
      const { code, stdout, stderr } = await ask([text]);
      assert.deepEqual([code, stdout], [1, '']);
      assert.ok(stderr.includes(home.log('messages')[0].text.split('\n')[0]), stderr);
    }
    assert.deepEqual(sentBy(home), []);
  }

  failing.model.instead = undefined;
  assert.equal((await failing.ask(['word3?'])).code, 0);
});

test('the report of an erasure is the answer to the message that confirms it', async (t) => {
  const { home, model, ask } = await askingHome(t);
  await ask(['My cat is called Pemberton. word1?']);

  model.instead = (request) =>
    completion(
      promptName(request) === 'forget'
        ? { erase: ['1'] }
        : { reply: 'As you wish.', learned: '', corrected: false, forget: 'Pemberton' },
    );
  await ask(['Please forget what I told you about my cat Pemberton.']);
  const { code, stdout } = await ask(['yes']);

  assert.deepEqual([code, stdout.trim()], [0, home.log('messages').at(-1).text]);
  assert.doesNotMatch(home.read('state/inbox.jsonl'), /word1/);
});
