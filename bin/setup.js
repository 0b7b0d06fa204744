// Brings a checkout's build up to date, so that any command can be the first one on a fresh clone.
import { createRequire } from 'node:module';

// `require` spares every command the cost of wrapping these modules for `import`.
const require = createRequire(import.meta.url);
const fs = require('node:fs');
const { existsSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } = fs;
const { join } = require('node:path');
const { fileURLToPath } = require('node:url');

const root = fileURLToPath(new URL('..', import.meta.url));
const stamp = join(root, 'dist', '.built');
const compiler = join(root, 'node_modules', 'typescript', 'bin', 'tsc');
const BROWSER = 'src/panel/browser';
const SOURCES = ['src', 'examples/plugins', 'tsconfig.json'];

function changedSince(time, path) {
  const stats = statSync(path);
  if (stats.mtimeMs > time) return true;
  return (
    stats.isDirectory() && readdirSync(path).some((name) => changedSince(time, `${path}/${name}`))
  );
}

function isStale() {
  const built = statSync(stamp, { throwIfNoEntry: false });
  return !built || SOURCES.some((source) => changedSince(built.mtimeMs, join(root, source)));
}

function run(what, command, args) {
  console.error(`hh: ${what}…`);
  const { spawnSync } = require('node:child_process');
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2] });
  if (status === 0) return;

  console.error(`hh: ${what} failed${error ? `: ${error.message}` : ''}`);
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
    run('installing the compiler', 'npm', ['ci', ...flags]);
  }

  const started = new Date();
  rmSync(join(root, 'dist'), { recursive: true, force: true });
  run('building', process.execPath, [compiler]);
  run('building the panel', process.execPath, [compiler, '-p', BROWSER]);

  const isAsset = (path) => !/\.(?:ts|json)$/.test(path);
  fs.cpSync(join(root, BROWSER), join(root, 'dist', BROWSER), { recursive: true, filter: isAsset });

  // Dated from the start, so that a file saved during the build counts as newer.
  writeFileSync(stamp, '');
  utimesSync(stamp, started, started);
}

if (existsSync(join(root, 'src')) && isStale()) build();
