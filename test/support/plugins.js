// Boots a life in this process, in a home that has the owner's plugin files.
import { cpSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { assemble } from '../../dist/src/boot.js';
import './app.js';
import { homeFor, OFFLINE, ROOT } from './home.js';

export const RELEASE = join(ROOT, 'test/frozen/release-0.1.0');

export const releaseJson = (name) => JSON.parse(readFileSync(join(RELEASE, name), 'utf8'));

/** The source of a plugin. `apply` is copied as text, so it may use nothing from around it. */
export const pluginSource = (name, inject, apply) =>
  `export const name = '${name}';
export const inject = ${JSON.stringify(inject)};
export const apply = ${apply};`;

/** `files` are sources by name, and `frozen` are paths in the frozen release. The rest go to `assemble`. */
export async function bootWith(t, config, { files = {}, frozen = [], persona, ...options } = {}) {
  let booted;
  t.after(() => booted?.ctx.dispose());

  const home = homeFor(t, { ...OFFLINE, ...config });
  home.write('persona/persona.json', { name: 'Test', timezone: 'UTC', ...persona });
  for (const [name, source] of Object.entries(files)) home.write(`plugins/${name}.mjs`, source);
  for (const path of frozen) cpSync(join(RELEASE, path), home.path(`plugins/${basename(path)}`));

  const warnings = [];
  booted = await assemble({ home: home.folder, warn: (line) => warnings.push(line), ...options });

  const { ctx, plugins } = booted;
  return { ctx, plugins, home, warnings, defined: plugins.flatMap(({ defines }) => defines) };
}

/** Lives some days of a simulation, and returns its story as one text. */
export async function liveDays(ctx, days) {
  const end = ctx.time.now() + days * 86_400_000;
  await ctx.life.live({ until: () => end });
  ctx.store.commit();

  const lines = ctx.story.recent(10_000);
  return lines.map(({ text }) => text).join('\n');
}
