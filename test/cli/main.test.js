import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { COMMANDS } from '../../dist/src/cli/commands.js';
import { assertUsageError, homeFor } from '../support/home.js';

test('every command has help, and read-only commands work on an empty home and leave it empty', async (t) => {
  const home = homeFor(t);
  const checks = Object.entries(COMMANDS).map(async ([name, { flags, args }]) => {
    assert.match((await home.hh(name, '--help')).stdout, new RegExp(`^Usage: hh ${name}`));
    const query = args === 'QUERY' ? ['birds'] : [];
    if (flags?.dry && flags.json && !['watch', 'export'].includes(name)) {
      assert.equal(typeof (await home.json(name, ...query)), 'object');
    }
  });

  await Promise.all(checks);
  assert.deepEqual(readdirSync(home.folder), ['config.json']);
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
