import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WEEKDAYS } from '../../dist/src/lib/calendar.js';
import { homeFor, until } from '../support/home.js';
import { readingHome } from '../support/reading-home.js';
import { completion, goodModel, promptName } from '../support/servers.js';

const LETTER = { learned: 'The sun raises tides [1]. Who knew.', wrong: '', bets: '', worth: '' };

async function homeThatRead(t) {
  const { home, model } = await readingHome(t, (request) =>
    promptName(request) === 'letter' ? completion(LETTER) : goodModel(request),
  );
  while (home.log('episodes').every(({ url }) => !url)) await home.hh('run', '--steps', '6');

  const config = JSON.parse(home.read('config.json'));
  const configure = (changes) => home.write('config.json', { ...config, ...changes });
  const calls = () => model.requests.filter((one) => promptName(one) === 'letter').length;
  return { home, config, configure, calls };
}

test('a week with nothing read says so', async (t) => {
  assert.match((await homeFor(t).hh('week')).stdout, /^I read nothing/);
});

test('the letter is written once, again on request, and by code with no money or no model', async (t) => {
  const { home, config, configure, calls } = await homeThatRead(t);

  const letter = await home.json('week');
  assert.equal(letter.by, 'model');
  assert.match(letter.text, /Who knew\..*\[1\] http:\/\/127\.0\.0\.1/s);
  assert.deepEqual(await home.json('week'), letter);
  assert.equal(calls(), 1);
  assert.ok(home.log('ledger').some(({ act }) => act === 'week'));

  await home.hh('week', '--fresh');
  assert.equal(calls(), 2);

  configure({ engine: { ...config.engine, maxCallsPerDay: 1 } });
  const { code, stdout } = await home.hh('week', '--fresh');
  assert.equal(code, 0);
  assert.match(stdout, /Worth your time.*plain letter.*maxCallsPerDay/s);

  configure({ engine: {} });
  assert.match((await home.json('week', '--fresh')).why, /OPENROUTER_API_KEY/);
  assert.equal((await home.json('week')).by, 'model');
  assert.equal(calls(), 2);

  await home.hh('forget', '--matching', 'Who knew', '--yes');
  assert.deepEqual(home.doc('letter').letters, []);
});

test('a daemon writes the letter on request, and the weekly one is not sent again after a restart', async (t) => {
  const { home, configure, calls } = await homeThatRead(t);
  const letters = () => home.log('messages').filter(({ text }) => text.startsWith('My week'));
  configure({ outbound: { weeklyLetter: WEEKDAYS[new Date().getUTCDay()], quietHours: false } });

  const { child, ended } = home.daemon();
  await until(() => letters().length > 0);
  assert.equal((await home.json('week', '--fresh')).by, 'model');
  child.kill('SIGKILL');
  await ended;

  await home.hh('run', '--steps', '2');
  assert.deepEqual(
    letters().map(({ to }) => to),
    ['owner'],
  );
  assert.equal(calls(), 2);
});

test('a simulated life has a plain letter, or the one that it sent', async (t) => {
  const home = homeFor(t, { disable: [] });
  const live = () => home.hh('dry', '--days', '7', '--seed', '1', '--start', '2027-03-01T08:00Z');

  await live();
  const { by, text } = await home.json('week', '--dry');
  assert.equal(by, 'code');
  assert.match(text, /What I learned.*My best bet.*My worst bet.*Worth your time(\n- .*){3}/s);

  home.write('config.json', { outbound: { weeklyLetter: 'saturday' } });
  await live();
  const sent = home.log('messages', 'state-dry').filter((one) => one.text.startsWith('My week'));
  assert.equal((await home.json('week', '--dry')).text, sent.at(-1).text);
});
