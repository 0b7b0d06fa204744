// Keeps the heartbeat of `hh run`, with the acts that are running.
import type { App } from '../boot.ts';
import { BEAT_MS, monotonicMs, openHeartbeat } from '../store/heartbeat.ts';
import type { RunningAct } from '../store/state.ts';

/** The caller must hold the life's lock. Returns the function that ends the beats. */
export function startHeartbeat(ctx: App, isWatched: boolean): () => void {
  const { store, time, config, acts } = ctx;
  const { pid = 0, started = '' } = store.writer() ?? {};
  const file = openHeartbeat(store.folder);
  const running = new Map<string, RunningAct>();

  function beat() {
    const now = { at: time.iso(), clock: monotonicMs() };
    file.write({ pid, started, ...now, acts: [...running.values()], isWatched });
  }

  ctx.on('act/before', ({ act: name }) => {
    running.set(name, { name, file: config.pluginFiles.get(acts.ownerOf(name) ?? '') });
    beat();
  });

  // Unlike `act/result`, a step's line in the trace also follows an act that threw.
  ctx.on('trace/line', ({ event, act }) => {
    if ((event === 'act' || event === 'night') && running.delete(`${act}`)) beat();
  });

  beat();
  const timer = setInterval(beat, BEAT_MS).unref();

  return () => {
    clearInterval(timer);
    file.close();
  };
}
