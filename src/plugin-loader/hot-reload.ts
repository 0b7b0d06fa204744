// While it lives, a file saved into `plugins/` is loaded, reloaded or unloaded between steps.
import { type FSWatcher, watch } from 'node:fs';
import { basename } from 'node:path';
import type { Context } from '../kernel.ts';
import type { Problem } from '../store/state.ts';
import { type Host, troubleWith } from './loader.ts';

/** An editor saves in several writes. */
const SETTLING_MS = 150;

export function followPlugins(ctx: Context, host: Host, tell: (message: string) => void) {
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
    for (const one of troubles) {
      health.report(`file ${one.file}`, `${troubleWith(one)}`, { quietly });
    }
    shown = subjects;
  }

  /** What was wrong with a file's last version says nothing of this one. */
  function announce(file: string, earlier: readonly Problem[]) {
    const { status = 'unloaded', reason } = host.statuses().find((one) => one.file === file) ?? {};
    ctx.trace.write('plugin', { file, status, reason });
    if (reason) return;

    for (const [subject, problem] of Object.entries(health.problems())) {
      if (problem.message.includes(file) && earlier.includes(problem)) health.clear(subject);
    }
    tell(`${file} is ${status}.`);
  }

  ctx.life.whileLiving(() => {
    watchFolder(home, (file) => file === basename(folder));
    // The boot has told of these already.
    showTroubles(true);

    const stopListening = ctx.on('life/between', async () => {
      watchFolder(folder, () => true);
      const earlier = Object.values(health.problems());
      const changed = settling ? [] : await host.sync();
      if (changed.length === 0) return;

      for (const file of changed) announce(file, earlier);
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
