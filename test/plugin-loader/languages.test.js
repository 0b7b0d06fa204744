import assert from 'node:assert/strict';
import { test } from 'node:test';
import { en } from '../../dist/src/locales/en/index.js';
import { loadLocale } from '../../dist/src/plugin-loader/languages.js';
import { simulation } from '../support/app.js';
import { bootWith, liveDays } from '../support/plugins.js';

const languagePlugin = (name, language, born) => `export const name = '${name}';
export const apply = () => {};
export const locale = { language: '${language}', name: 'French', story: { born: '${born}' } };`;

const FILES = {
  french: languagePlugin('french', 'fr', 'Ici, pour la première fois.'),
  quebec: languagePlugin('quebec', 'fr-CA', 'Icitte.'),
};

const bootIn = (t, language, config, options) =>
  bootWith(t, config, { files: FILES, persona: { language }, ...options });

test("a plugin's language is used in the story and the identity, with English for the rest", async (t) => {
  const { ctx, warnings } = await bootIn(t, 'fr', {}, { simulation: simulation() });

  assert.match(await liveDays(ctx, 0.1), /^Ici, pour la première fois\./);
  assert.match(await ctx.voice.identity('owner'), /French/);
  assert.equal(ctx.persona.locale.story.roused, en.story.roused);
  assert.deepEqual(warnings, []);
});

test('an exact language tag is preferred to its base language', async (t) => {
  const bornIn = async (language) => (await bootIn(t, language)).ctx.persona.locale.story.born;

  assert.equal(await bornIn('fr-CA'), 'Icitte.');
  assert.match(await bornIn('fr-BE'), /^Ici,/);
  assert.equal(await bornIn('en'), en.story.born);
});

test('a disabled plugin adds no language', async (t) => {
  const { ctx } = await bootIn(t, 'fr', { disable: ['plugin:french', 'plugin:quebec'] });
  assert.equal(ctx.persona.locale.story.born, en.story.born);
});

test('a command that does not boot finds the language too, beside a broken plugin', async (t) => {
  const { ctx, home } = await bootIn(t, 'fr');
  home.write('plugins/broken.mjs', 'export const locale = {');

  assert.match((await loadLocale(ctx.config, 'fr')).story.born, /^Ici,/);
});
