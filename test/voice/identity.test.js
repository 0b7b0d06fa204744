import assert from 'node:assert/strict';
import { test } from 'node:test';
import { appFor, simulation } from '../support/app.js';
import { homeFor } from '../support/home.js';

test('a larger context window has room for a longer memory.md', async (t) => {
  const memory = `${'I grew up by a river. '.repeat(400)}The end.`;

  for (const [contextTokens, isWhole] of [
    [8192, false],
    [32_768, true],
  ]) {
    const home = homeFor(t, { engine: { contextTokens } });
    home.write('persona/persona.json', { name: 'Test' });
    home.write('persona/memory.md', memory);
    assert.equal((await home.hh('prompt')).stdout.includes('The end.'), isWhole);
  }
});

test('a voice/state listener that returns no list is reported, and the "now" section stays', async (t) => {
  const { ctx } = await appFor(t, {}, { simulation: simulation() });
  ctx.on('voice/state', () => 'It is raining.');

  assert.match(await ctx.voice.identity('public'), /2027-03-01/);
  assert.match(ctx.health.problems()['voice/state'].message, /gave no list/);
});

test('a disabled rule is left out of the prompt', async (t) => {
  const home = homeFor(t, { disable: ['rule:flattery'] });
  const { stdout } = await home.hh('prompt');
  assert.match(stdout, /I never name my mood/);
  assert.doesNotMatch(stdout, /flatter/);
});

test('a section over its budget is cut with a warning, and other sections stay whole', async (t) => {
  const home = homeFor(t);
  home.write('persona/persona.json', { name: 'Test' });
  home.write('persona/self.md', 'I go on and on. '.repeat(2000));
  home.write('persona/sponsors.json', ['Ada', { name: 'Bo', github: 'bo' }]);
  const { stdout, stderr } = await home.hh('prompt');

  assert.match(stdout, /^I am Test.*How I talk.*life costs.*sponsors: Ada and Bo.*Now:/s);
  assert.ok(stdout.length < 12_000);
  assert.match(stderr, /^[^\n]*"who" is \d+ bytes over its budget of 10\d{3}[^\n]*\n$/);
});
