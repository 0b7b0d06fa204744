// Installs a package into the cache. Each function resolves to its program's path and the package's version.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached, execute } from './cache.js';

/** `build` is a pattern for the package's build string. */
export async function fromCondaForge(name, { program = name, build } = {}) {
  const folder = await cached(name, (prefix) => {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    const spec = build ? `${name}=*=${build}` : name;
    execute('micromamba', ['create', '--yes', '--prefix', prefix, ...channel, spec]);
  });

  // conda-forge's llama-server does not know its own build number, but the package's record does.
  // A record is named NAME-VERSION-BUILD.json, and only the name may have a hyphen.
  const record = readdirSync(join(folder, 'conda-meta'))
    .map((file) => file.split('-'))
    .find((words) => words.slice(0, -2).join('-') === name);
  return { program: join(folder, 'bin', program), version: record.at(-2) };
}

export async function fromPyPi(name, { program = name, extras } = {}) {
  const folder = await cached(name, (venv) => {
    const spec = extras ? `${name}[${extras}]` : name;
    execute('python3', ['-m', 'venv', venv]);
    execute(join(venv, 'bin', 'pip'), ['install', '--no-compile', spec]);
  });

  const [, version] = /^Version: (.+)$/m.exec(execute(join(folder, 'bin', 'pip'), ['show', name]));
  return { program: join(folder, 'bin', program), version };
}

export async function fromNpm(name, { program = name, version }) {
  const folder = await cached(`${program}-${version}`, (prefix) => {
    mkdirSync(prefix);
    writeFileSync(join(prefix, 'package.json'), '{"private": true}');
    execute('npm', [
      'install',
      '--prefix',
      prefix,
      '--no-audit',
      '--no-fund',
      `${name}@${version}`,
    ]);
  });

  return { program: join(folder, 'node_modules', '.bin', program), version };
}
