// `hh plugins new NAME`: writes a typed plugin and its test. It overwrites nothing.

import { realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../lib/fault.ts';
import { listFolder, readText, withDiskFaults } from '../../lib/files.ts';
import { CLI } from '../../lib/package.ts';
import { t } from '../../lib/translate.ts';
import { findProgram } from '../../model/backends/find-program.ts';
import { examplePlugins } from '../../plugin-loader/files.ts';
import { locateExisting, type Paths } from '../../runtime/paths.ts';
import type { Input } from '../commands.ts';
import { planPlugins, TYPE_PATHS } from '../init/plan-plugins.ts';
import { bootLife } from '../open.ts';
import { print, shellQuote, show } from '../print.ts';
import { pluginText, testText } from './templates.ts';

const NAME = /^[a-z][a-z\d_-]{0,39}$/;
const NAME_RULE = t`up to 40 lower-case letters, digits, "-" and "_", starting with a letter`;

function checkName(name: string, folder: string) {
  if (!NAME.test(name)) {
    throw new Fault('usage', t`"${name}" cannot name a plugin. Use ${NAME_RULE}.`);
  }

  const isSame = new RegExp(`^${name}(?:\\.test)?\\.m?[jt]s$`, 'i');
  const existing = listFolder(folder).find((file) => isSame.test(file));
  if (existing) {
    throw new Fault('usage', t`${join(folder, existing)} already exists. Nothing was written.`);
  }
}

/** The new plugin gives its name to an act, a drive and a key of the config, so all must be free. */
async function whoHas(name: string, home: string): Promise<string | undefined> {
  if (name in Object.prototype) return 'JavaScript';
  if (examplePlugins().includes(name)) return t`a shipped example`;

  const { ctx, plugins } = await bootLife({ home, readOnly: true, isLenient: true, warn() {} });
  await ctx.dispose();

  const plugin = plugins.find((one) => one.name === name || one.package?.name === name);
  if (plugin) return plugin.file ?? t`a built-in plugin`;

  const isClash = (id: string) => /^(?:act|drive|sense|search|backend):(.*)/.exec(id)?.[1] === name;
  const item = plugins.flatMap(({ defines }) => defines).find(isClash);
  return item && t`the ${item.replace(':', ' ')}`;
}

/** If one file cannot be written, none is left behind. */
function writeAll(files: [path: string, text: string][]) {
  const written: string[] = [];

  try {
    for (const [path, text] of files) {
      withDiskFaults(path, () => writeFileSync(path, text, { flag: 'wx' }));
      written.push(path);
    }
  } catch (error) {
    for (const path of written) rmSync(path);
    throw error;
  }
}

/** A command for any shell and folder. npm puts `hh` on PATH only while it runs a script or npx. */
function testCommand(name: string, { home }: Paths): string {
  const found = findProgram('hh')?.path;
  const isOnPath = found && !found.includes('node_modules') && realpathSync(found) === CLI;

  const hh = isOnPath ? 'hh' : `node ${shellQuote(CLI)}`;
  return `${hh} plugins test ${name} --home ${shellQuote(home)}`;
}

/** An earlier `hh init` wrote a tsconfig.json without the testing kit. */
function noteOnTypes({ plugins }: Paths) {
  const tsconfig = join(plugins, 'tsconfig.json');
  const key = 'human-harness/testing';
  if (readText(tsconfig)?.includes(key) !== false) return;

  print(t`\nFor an editor to know the kit's types, add this to "paths" in ${tsconfig}:`);
  print(`  "${key}": ${JSON.stringify(TYPE_PATHS[key])}`);
}

export async function run({ home, args: [, name], flags }: Input) {
  if (name === undefined) throw new Fault('usage', t`Give it a name: hh plugins new NAME`);

  const paths = locateExisting(home);
  checkName(name, paths.plugins);

  const holder = await whoHas(name, paths.home);
  if (holder)
    throw new Fault('usage', t`The name "${name}" is taken by ${holder}. Choose another.`);

  const plugin = join(paths.plugins, `${name}.ts`);
  const test = join(paths.plugins, `${name}.test.mjs`);
  planPlugins(paths)(() => {});
  writeAll([
    [plugin, pluginText(name)],
    [test, testText(name)],
  ]);

  const command = testCommand(name, paths);
  const render = () => t`Wrote ${plugin}\nWrote ${test}\n\nRun its test:\n  ${command}`;
  show(flags.json, { plugin, test, command }, render);
  if (!flags.json) noteOnTypes(paths);
}
