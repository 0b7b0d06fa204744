// Rebuilds a checkout if its sources have changed, so that any command works on a fresh clone.
import { createRequire } from 'node:module';

// Uses `require`, because `import` wraps each built-in module and slows the start of every command.
const require = createRequire(import.meta.url);
const fs = require('node:fs');
const { existsSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } = fs;
const { join } = require('node:path');
const { fileURLToPath } = require('node:url');

const root = fileURLToPath(new URL('..', import.meta.url));
const stampFile = join(root, 'dist', '.built');
const compiler = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
const BROWSER_FOLDER = 'src/panel/browser';
const SOURCES = ['src', 'examples/plugins', 'tsconfig.json'];

function changedSince(time, path) {
  const stats = statSync(path);
  if (stats.mtimeMs > time) return true;
  return (
    stats.isDirectory() && readdirSync(path).some((name) => changedSince(time, `${path}/${name}`))
  );
}

function isStale() {
  const built = statSync(stampFile, { throwIfNoEntry: false });
  return !built || SOURCES.some((source) => changedSince(built.mtimeMs, join(root, source)));
}

function run(description, command, args) {
  console.error(`hh: ${description}…`);
  const { spawnSync } = require('node:child_process');
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2] });
  if (status === 0) return;

  console.error(`hh: ${description} failed${error ? `: ${error.message}` : ''}`);
  process.exit(2);
}

function build() {
  if (!existsSync(compiler)) {
    const flags = [
      '--include=dev',
      '--prefer-offline',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ];
    run('installing the compiler', ...require('./npm.cjs').npmCommand(['ci', ...flags]));
  }

  const started = new Date();
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  run('building', process.execPath, [compiler]);
  run('building the panel', process.execPath, [compiler, '-p', BROWSER_FOLDER]);

  const isAsset = (path) => !/\.(?:ts|json)$/.test(path);
  fs.cpSync(join(root, BROWSER_FOLDER), join(root, 'dist', BROWSER_FOLDER), {
    recursive: true,
    filter: isAsset,
  });

  // For every import, Node walks up to the nearest package.json. A near one shortens each command's start.
  writeFileSync(join(root, 'dist', 'src', 'package.json'), '{ "type": "module" }\n');

  // The stamp gets the build's start time, so that a file saved during the build counts as newer.
  writeFileSync(stampFile, '');
  utimesSync(stampFile, started, started);
}

if (existsSync(join(root, 'src')) && isStale()) build();
