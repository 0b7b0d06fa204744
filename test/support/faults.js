// Preloaded into the real CLI, to inject crashes and disk errors. With DIE_AT=N the CLI is killed at
// its Nth write, and with TEAR set, halfway through it. While the home holds a file "disk", writes
// fail with the code in that file.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { HH_HOME, DIE_AT, TEAR } = process.env;
const real = { ...fs };
const pathsOfOpenFiles = new Map();
let count = 0;

/** A full disk still lets a file be made, moved and removed. */
const NEEDS_ROOM = ['writeFileSync', 'appendFileSync', 'copyFileSync'];
const WRITES = [...NEEDS_ROOM, 'renameSync', 'truncateSync', 'rmSync'];

const isWatched = (path) => /^\/(state|persona)/.test(`${path}`.replace(HH_HOME, ''));

function diskErrorCode() {
  try {
    return real.readFileSync(`${HH_HOME}/disk`, 'utf8');
  } catch {
    return undefined;
  }
}

function refuse(code, path) {
  throw Object.assign(new Error(`${code}: refused, '${path}'`), { code });
}

function writeShare(name, [target, text, options], share) {
  if (name !== 'writeFileSync') return;
  real.writeFileSync(target, text.slice(0, Math.floor(text.length * share)), options);
}

for (const name of WRITES) {
  fs[name] = (...args) => {
    const path = pathsOfOpenFiles.get(args[0]) ?? args[0];
    if (!isWatched(path)) return real[name](...args);

    if (++count === Number(DIE_AT)) {
      if (TEAR) writeShare(name, args, 0.5);
      process.kill(process.pid, 'SIGKILL');
    }

    const code = diskErrorCode();
    if (code === 'EROFS') refuse(code, path);
    if (code && NEEDS_ROOM.includes(name)) {
      writeShare(name, args, 0);
      refuse(code, path);
    }
    return real[name](...args);
  };
}

fs.statfsSync = (path) => ({
  ...real.statfsSync(path),
  ...(diskErrorCode() === 'ENOSPC' && { bavail: 0 }),
});

fs.accessSync = (path, mode) => {
  if (isWatched(path) && diskErrorCode() === 'EROFS') refuse('EROFS', path);
  real.accessSync(path, mode);
};

fs.openSync = (path, flag = 'r', ...rest) => {
  if (/^[wa]/.test(flag) && isWatched(path) && diskErrorCode() === 'EROFS') refuse('EROFS', path);

  const file = real.openSync(path, flag, ...rest);
  pathsOfOpenFiles.set(file, path);
  return file;
};

syncBuiltinESMExports();
