// Reads the grown plugins and the rounds of growth.
import { basename, join } from 'node:path';
import { readText } from '../../lib/files.ts';
import { asList, parseJson, valueAt } from '../../lib/validate.ts';
import { GROWN_INDEX } from './state.ts';

/** The file of each grown plugin that should run. It reads `folder` directly, before any store is open. */
export function runningPluginFiles(folder: string): string[] {
  const index = parseJson(readText(join(folder, basename(GROWN_INDEX.file))) ?? '');

  return asList(valueAt(index, 'plugins')).flatMap((grown) => {
    const running = valueAt(grown, 'running');
    return running ? join(folder, `${valueAt(grown, 'name')}`, `${running}`, 'plugin.mjs') : [];
  });
}
