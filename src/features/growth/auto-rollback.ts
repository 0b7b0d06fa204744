// Rolls back a grown plugin that keeps failing in the real life.
import type { Context } from '../../kernel.ts';
import { grownPlugins, pluginFileIn } from './queries.ts';
import { MAX_FAILURES } from './state.ts';
import { isActFailure, isFixable } from './triggers.ts';
import { rollBack } from './versions.ts';

/** The trace events of a waking step, of a step at night, and of the suspension of an act. */
const ACT_EVENTS = ['act', 'night', 'benched'];

export function rollBackOnFailures(ctx: Context) {
  const { store, health } = ctx;
  const failures = new Map<string, number>();
  const countFailure = (plugin: string) => failures.set(plugin, (failures.get(plugin) ?? 0) + 1);

  function check(name: string, version: number) {
    const file = pluginFileIn(ctx.config.paths.grown, name, version);
    const problems = Object.entries(health.problems()).filter(([, one]) => one.file === file);

    // An act's failure was counted when it happened. Any other problem counts once at each check.
    if (problems.some(([subject]) => !isActFailure(subject))) countFailure(name);
    if ((failures.get(name) ?? 0) < MAX_FAILURES) return;

    failures.delete(name);
    rollBack(ctx, name, problems[0]?.[1].message ?? ctx.persona.locale.growth.keptFailing);
    for (const [subject] of problems) health.clear(subject);

    store.flush();
    ctx.life.interruptWait();
  }

  ctx.on('trace/line', ({ event, act, ok, failure }) => {
    if (!ACT_EVENTS.includes(event)) return;

    const plugin = ctx.acts.ownerOf(`${act}`) ?? '';
    if (ok) failures.delete(plugin);
    else if (event === 'benched') failures.set(plugin, MAX_FAILURES);
    else if (isFixable(failure)) countFailure(plugin);
  });

  ctx.on('life/between', () => {
    for (const { name, running } of grownPlugins(store)) if (running) check(name, running);
  });
}
