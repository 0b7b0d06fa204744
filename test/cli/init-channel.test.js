// `hh init --channel`: the config, the steps and the pairing code, and what `service` and `doctor` say then.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { askChannel } from '../../dist/src/cli/init/channel-questions.js';
import { telegramFor } from '../support/apps/telegram.js';
import { assertUsageError, homeFor, OFFLINE, until } from '../support/home.js';

const SERVER = 'http://127.0.0.1:9';
const CODE = /^ {4}(\w{5}-\w{5})$/m;
const configOf = (home) => JSON.parse(home.read('config.json'));

for (const [channel, variables] of [
  ['telegram', /export TELEGRAM_BOT_TOKEN=/],
  ['matrix', /without encryption.*export MATRIX_TOKEN=/s],
  ['discord', /Message Content Intent.*export DISCORD_BOT_TOKEN=/s],
  ['onebot', /127\.0\.0\.1:9\b.*127\.0\.0\.1:5701.*export ONEBOT_TOKEN=.*export ONEBOT_SECRET=/s],
]) {
  test(`${channel} is written to the config, with its variables and a code`, async (t) => {
    const home = homeFor(t, { outbound: { quietHours: false } });
    const { stdout } = await home.hh('init', '--channel', channel, '--channel-url', SERVER);
    const { outbound, plugins } = configOf(home);

    assert.deepEqual(outbound, { quietHours: false, toOwner: { channel } });
    assert.deepEqual(plugins[channel], { baseUrl: SERVER });
    assert.match(stdout, variables);
    assert.match(stdout, CODE);
    assert.match(stdout, /"hh pair" makes a new one/);

    const { stderr } = await home.hh('service', '--systemd');
    for (const [name] of stdout.matchAll(/\w+=…/g)) assert.ok(stderr.includes(name), name);
  });
}

test('the code pairs the owner, and doctor names what is missing until then', async (t) => {
  const app = await telegramFor(t);
  const home = homeFor(t, OFFLINE);
  const doctor = async () => (await home.hh('doctor')).stdout;
  const { stdout } = await home.hh('init', '--channel', 'telegram', '--channel-url', app.url);

  assert.match(await doctor(), /TELEGRAM_BOT_TOKEN is not set/);
  Object.assign(home.env, app.env);
  assert.match(await doctor(), /No owner is paired.*hh pair/s);

  const daemon = home.daemon();
  app.say(11, CODE.exec(stdout)[1]);
  await until(() => app.sent.some(({ text }) => text.startsWith('Paired')));
  daemon.child.kill('SIGTERM');
  await daemon.ended;
  assert.match(await doctor(), /channels +ok +telegram/);

  const again = (await home.hh('init', '--channel', 'telegram')).stdout;
  assert.match(again, /already knows you on telegram/);
  assert.doesNotMatch(again, /export TELEGRAM|restart/);
  assert.doesNotMatch(again, CODE);

  // An app on which somebody is paired stays loaded, even with no options.
  home.write('config.json', { ...configOf(home), plugins: {} });
  const moved = (await home.hh('init', '--channel', 'discord')).stdout;
  assert.match(moved, /still answers on telegram.*restart it/s);
  assert.deepEqual(configOf(home).plugins, { telegram: {} });
});

test('an owner in the config needs no code, and their options stay', async (t) => {
  const matrix = { baseUrl: SERVER, owner: '@sam:example.org' };
  const home = homeFor(t, { plugins: { matrix } });

  assert.doesNotMatch((await home.hh('init', '--channel', 'matrix')).stdout, CODE);
  assert.deepEqual(
    [configOf(home).plugins.matrix, existsSync(home.path('state'))],
    [matrix, false],
  );
});

test('a code does not begin a life, and the steps are in the language of the persona', async (t) => {
  const home = homeFor(t);
  await home.hh('init', '--channel', 'telegram');
  assert.match((await home.hh('status')).stdout, /has not lived yet/);

  const { code, stdout } = await home.hh('init', 'achen', '--channel', 'QQ');
  assert.equal(code, 0);
  assert.match(stdout, /接入 onebot.*配对码/s);
  assert.doesNotMatch(stdout, /inherits|restart|telegram/i);
});

test('ntfy gets a random topic once, and neither it nor cli has a code', async (t) => {
  const [home, other] = [homeFor(t), homeFor(t)];
  await home.hh('init', '--channel', 'ntfy');
  await other.hh('init', '--channel', 'ntfy');

  const { topic } = configOf(home).plugins.ntfy;
  assert.match(topic, /^hh-[\da-f]{24}$/);
  assert.notEqual(topic, configOf(other).plugins.ntfy.topic);
  assert.ok(
    (await home.hh('init', '--channel-url', `${SERVER}/`)).stdout.includes(`${SERVER}/${topic}`),
  );

  await home.hh('init', '--channel', 'cli');
  assert.deepEqual(
    [configOf(home).outbound.toOwner.channel, existsSync(home.path('state'))],
    ['cli', false],
  );
});

test('a bad channel or address changes nothing', async (t) => {
  const home = homeFor(t);
  const before = home.read('config.json');

  for (const [flags, message] of [
    [['--channel', 'telegrm'], /no channel "telegrm".*"telegram"/],
    [['--channel', 'constructor'], /no channel/],
    [['--channel', 'matrix'], /needs --channel-url/],
    [['--channel', 'matrix', '--channel-url', 'matrix.example'], /not an address/],
    [
      ['--channel', 'onebot', '--channel-url', `${SERVER}/?access_token=a`],
      /no login and no query/,
    ],
    [['--channel-url', SERVER], /"cli" takes no --channel-url/],
  ]) {
    await assertUsageError(home, ['init', ...flags], message);
  }
  assert.equal(home.read('config.json'), before);
  assert.ok(!existsSync(home.path('state')) && !existsSync(home.path('persona')));
});

test('the questions ask for an address only where one is needed', async (t) => {
  async function answer(answers, given = {}, saved = {}) {
    const ask = async (question, _, parse) => {
      assert.ok(answers.length > 0, `Unexpected question: ${question}`);
      const text = answers.shift();
      return text ? parse(text) : undefined;
    };
    const write = t.mock.method(process.stdout, 'write', () => true);
    const { channel, channelUrl } = await askChannel(ask, given, saved).finally(() =>
      write.mock.restore(),
    );

    assert.deepEqual(answers, []);
    return [channel, channelUrl];
  }

  assert.deepEqual(await answer(['']), [undefined, undefined]);
  assert.deepEqual(await answer(['2']), ['telegram', undefined]);
  assert.deepEqual(await answer(['qq', '']), ['onebot', undefined]);
  assert.deepEqual(await answer(['', SERVER], { channel: 'matrix' }), ['matrix', SERVER]);

  const saved = { plugins: { matrix: { baseUrl: SERVER } } };
  assert.deepEqual(await answer(['matrix', ''], {}, saved), ['matrix', undefined]);
});
