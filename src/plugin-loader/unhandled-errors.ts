// Catches what a plugin throws outside any call of ours: in a timer, or in a promise that nobody
// awaits. It is named by its file, and the life goes on.
import { pathToFileURL } from 'node:url';
import { messageOf } from '../lib/fault.ts';
import { valueAt } from '../lib/validate.ts';
import type { Config } from '../runtime/config.ts';

/** It takes over the process's handlers, so it is for `hh` and not for a program using `boot()`. */
export function catchStrays({ pluginFiles, blame }: Config, tell: (message: string) => void) {
  function caught(error: unknown) {
    const stack = `${valueAt(error, 'stack')}`;
    const isIn = (file: string) => stack.includes(file) || stack.includes(pathToFileURL(file).href);
    const [culprit] = [...pluginFiles].find(([, file]) => isIn(file)) ?? [];

    tell(`${culprit ? blame(culprit) : 'Something'} left an error unhandled: ${messageOf(error)}`);
  }

  for (const event of ['unhandledRejection', 'uncaughtException']) {
    process.removeAllListeners(event).on(event, caught);
  }
}
