// While it lives, a file saved into `plugins/` is loaded, reloaded or unloaded between steps.
import { type FSWatcher, watch } from 'node:fs';
import { basename } from 'node:path';
import type { Context } from '../kernel.ts';
import { type Host, troubleWith } from './host.ts';

/** An editor saves in several writes. */
const SETTLING_MS = 150;

export function followPlugins(ctx: Context, host: Host) {
  const { health } = ctx;
  const { home, plugins: folder } = ctx.config.paths;
  const watchers = new Map<string, FSWatcher>();
  let settling: NodeJS.Timeout | undefined;
  let shown = new Set<string>();

  function stirSoon() {
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = undefined;
      ctx.life.stir();
    }, SETTLING_MS);
  }

  /** A folder that is not there yet is watched once it is. Until then the loop's own poll will do. */
  function watchFolder(path: string, matters: (file: string | null) => boolean) {
    watchers.get(path)?.close();
    try {
      const watcher = watch(path, (_, file) => matters(file) && stirSoon());
      watchers.set(path, watcher.on('error', stirSoon));
    } catch {
      watchers.delete(path);
    }
  }

  function showTroubles(quietly: boolean) {
    const troubles = host.statuses().filter(({ file, reason }) => file && reason);
    const subjects = new Set(troubles.map(({ file }) => `file ${file}`));

    for (const subject of shown) if (!subjects.has(subject)) health.clear(subject);
    for (const one of troubles)
      health.report(`file ${one.file}`, `${troubleWith(one)}`, { quietly });
    shown = subjects;
  }

  ctx.life.whileLiving(() => {
    watchFolder(home, (file) => file === basename(folder));
    // The boot has told of these already.
    showTroubles(true);

    const stopListening = ctx.on('life/between', async () => {
      watchFolder(folder, () => true);
      if (settling || !(await host.sync())) return;

      const outside = host.statuses().filter(({ file, status }) => file && status === 'loaded');
      ctx.trace.write('plugins', { loaded: outside.map(({ name }) => name) });
      showTroubles(false);
      ctx.life.checkActs();
    });

    return () => {
      clearTimeout(settling);
      for (const watcher of watchers.values()) watcher.close();
      return stopListening();
    };
  });
}
