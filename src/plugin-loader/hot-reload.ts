// While the life runs, loads, reloads or unloads each file that changes in `plugins/`, between steps.
import { type FSWatcher, watch } from 'node:fs';
import { basename } from 'node:path';
import type { Context } from '../kernel.ts';
import type { Problem } from '../store/state.ts';
import { describeProblem, type Loader } from './loader.ts';

/** An editor may save a file in several writes. */
const DEBOUNCE_MS = 150;

export function watchPlugins(ctx: Context, loader: Loader, notify: (message: string) => void) {
  const { health } = ctx;
  const { home, plugins: folder } = ctx.config.paths;
  const watchers = new Map<string, FSWatcher>();
  let debounce: NodeJS.Timeout | undefined;
  let reportedSubjects = new Set<string>();

  function interruptSoon() {
    clearTimeout(debounce);
    debounce = setTimeout(() => {
      debounce = undefined;
      ctx.life.interruptWait();
    }, DEBOUNCE_MS);
  }

  /** A folder that does not exist yet cannot be watched. Until it does, the loop's polling covers it. */
  function watchFolder(path: string, isRelevant: (file: string | null) => boolean) {
    watchers.get(path)?.close();
    try {
      const watcher = watch(path, (_, file) => isRelevant(file) && interruptSoon());
      watchers.set(path, watcher.on('error', interruptSoon));
    } catch {
      watchers.delete(path);
    }
  }

  function reportLoadProblems(quietly: boolean) {
    const failing = loader.statuses().filter(({ file, reason }) => file && reason);
    const subjects = new Set(failing.map(({ file }) => `file ${file}`));

    for (const subject of reportedSubjects) if (!subjects.has(subject)) health.clear(subject);
    for (const status of failing) {
      const { file } = status;
      health.report(`file ${file}`, `${describeProblem(status)}`, { quietly, file });
    }
    reportedSubjects = subjects;
  }

  /** If the new version of the file loaded, the problems of its earlier version are cleared. */
  function announceChange(file: string, earlier: readonly Problem[]) {
    const { status = 'unloaded', reason } =
      loader.statuses().find((one) => one.file === file) ?? {};
    ctx.trace.write('plugin', { file, status, reason });
    if (reason) return;

    for (const [subject, problem] of Object.entries(health.problems())) {
      if (problem.file === file && earlier.includes(problem)) health.clear(subject);
    }
    notify(`${file} is ${status}.`);
  }

  async function applyChanges() {
    watchFolder(folder, () => true);
    const earlier = Object.values(health.problems());
    const changed = debounce ? [] : await loader.sync();
    if (changed.length === 0) return;

    for (const file of changed) announceChange(file, earlier);
    reportLoadProblems(false);
    ctx.life.checkActs();
  }

  ctx.life.whileLiving(() => {
    watchFolder(home, (file) => file === basename(folder));
    // The boot has already printed these.
    reportLoadProblems(true);
    const stopListening = ctx.on('life/between', applyChanges);

    return () => {
      clearTimeout(debounce);
      for (const watcher of watchers.values()) watcher.close();
      return stopListening();
    };
  });
}
