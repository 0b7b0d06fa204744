// Catches errors that a plugin throws in its own timer, or in a promise that nobody awaits. The
// error is reported with the plugin's file, and the life goes on.

import { pathToFileURL } from 'node:url';
import { messageOf } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { valueAt } from '../lib/validate.ts';
import type { Config } from '../runtime/config.ts';

/** Replaces the process's handlers, so it is for `hh` itself and not for a program that calls `boot()`. */
export function catchUnhandledErrors(
  { pluginFiles, blame }: Config,
  report: (message: string) => void,
) {
  function handle(error: unknown) {
    const stack = `${valueAt(error, 'stack')}`;
    const isInStack = (file: string) =>
      stack.includes(file) || stack.includes(pathToFileURL(file).href);
    const [plugin] = [...pluginFiles].find(([, file]) => isInStack(file)) ?? [];

    report(
      t`${plugin ? blame(plugin) : t`Something`} left an error unhandled: ${messageOf(error)}`,
    );
  }

  for (const event of ['unhandledRejection', 'uncaughtException']) {
    process.removeAllListeners(event).on(event, handle);
  }
}
