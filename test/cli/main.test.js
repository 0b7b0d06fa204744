import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { COMMANDS } from '../../dist/src/cli/commands.js';
import { assertUsageError, homeFor } from '../support/home.js';

test('every command has help, and read-only commands work on an empty home and leave it empty', async (t) => {
  const home = homeFor(t);
  const checks = Object.entries(COMMANDS).map(async ([name, { flags, args }]) => {
    const { stdout } = await home.hh(name, '--help');
    assert.match(stdout, new RegExp(`^Usage: hh ${name}`));
    assert.doesNotMatch(stdout, /^ {2}--\S+(?: [A-Z,]+)? *$/m, 'a flag has no help');

    const query = args === 'QUERY' ? ['birds'] : [];
    if (
      flags?.includes('dry') &&
      flags.includes('json') &&
      !['watch', 'export', 'publish'].includes(name)
    ) {
      assert.equal(typeof (await home.json(name, ...query)), 'object');
    }
  });

  await Promise.all(checks);
  assert.deepEqual(readdirSync(home.folder), ['config.json']);
});

test("help is in the persona's language, and in English if the persona is broken", async (t) => {
  const home = homeFor(t);
  home.write('persona/persona.json', { name: '灯', language: 'zh-CN' });
  assert.match((await home.hh('--help')).stdout, /^用法.*say TEXT +给它发一条消息/s);
  assert.match((await home.hh('say', '--help')).stdout, /--as NAME +以客人/);

  home.write('persona/persona.json', '{');
  assert.match((await home.hh('--help')).stdout, /^Usage/);
});

test('wrong usage exits with 2 and names the cause', async (t) => {
  const home = homeFor(t);
  const mistakes = [
    [['stauts'], /Did you mean "status"/],
    [['run', '--steps', '-1'], /--steps must be a whole number/],
    [['run', '--fast'], /Unknown option '--fast'/],
    [['--bogus'], /Unknown option '--bogus'/],
    [['say', '- hello'], /Put "--" before/],
    [['run'], /OPENROUTER_API_KEY is not set/],
    [['day', '2027-02-30'], /is not a day/],
    [['dry', '--start', 'soon'], /--start must be a time/],
    [['dry', '--backend', 'opnai'], /Did you mean "openai"/],
    [['say', ' '], /message is empty/],
    [['say', 'x'.repeat(8001)], /limit is 8000/],
    [['reset'], /add --yes/],
  ];
  await Promise.all(mistakes.map(([args, message]) => assertUsageError(home, args, message)));
});
