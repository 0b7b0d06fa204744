// Finds a program on PATH, in a form that can be started without a shell.
import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';

export interface Program {
  name: string;
  /** The executable file, and the arguments that come before the caller's. */
  path: string;
  args: string[];
}

/** The line of a .cmd file that runs its target, as npm, pnpm and Yarn write it: "%dp0%\TARGET" %* */
const SHIM_TARGET = /"%(?:~dp0|dp0%)\\?([^"%\r\n]+)"[ \t]+%\*/;

function isFile(path: string, mode = constants.X_OK): boolean {
  try {
    accessSync(path, mode);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Only cmd.exe can run a .cmd file, and it would interpret the arguments. So the target is run. */
function targetOfShim(shim: string): Omit<Program, 'name'> | undefined {
  if (!isFile(shim, constants.R_OK)) return undefined;

  const [, relative = ''] = SHIM_TARGET.exec(readFileSync(shim, 'utf8')) ?? [];
  const target = join(dirname(shim), ...relative.split('\\'));
  if (!isFile(target, constants.R_OK)) return undefined;

  if (/\.[cm]?js$/i.test(target)) return { path: process.execPath, args: [target] };
  return /\.exe$/i.test(target) ? { path: target, args: [] } : undefined;
}

/** Skips the relative entries of PATH, because the child has another working folder. */
export function findProgram(name: string, platform = process.platform): Program | undefined {
  const isWindows = platform === 'win32';
  const folders = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => (isWindows ? folder.replaceAll('"', '') : folder))
    .filter(isAbsolute);

  for (const folder of folders) {
    const path = join(folder, isWindows ? `${name}.exe` : name);
    if (isFile(path)) return { name, path, args: [] };

    const target = isWindows && targetOfShim(join(folder, `${name}.cmd`));
    if (target) return { name, ...target };
  }
}
