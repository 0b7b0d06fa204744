// Simulates a month of the life, and measures it for the rehearsal gate.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type App, assemble } from '../boot.ts';
import { type Metrics, REHEARSAL_DAYS } from '../features/growth/gates/metrics.ts';
import { mean, top } from '../lib/math.ts';
import { DAY, HOUR } from '../lib/units.ts';
import { asList, valueAt } from '../lib/validate.ts';
import { locate } from '../runtime/paths.ts';
import { summarise } from '../simulation/summary.ts';
import type { TraceLine } from '../store/state.ts';
import { START } from './test-kit.ts';

/** The files that a simulated life may write: its state, and two files of its persona. */
const WRITABLE = /^state-dry\/(?!persona\/)|\/(?:self|voice-notes)\.md$/;
/** Ends a life that a plugin has put in a busy loop. */
const MAX_STEPS_PER_DAY = 200;
/** A message that has waited this long counts as unanswered. */
const UNANSWERED_AFTER_MS = 12 * HOUR;

/** The name and the text of every file in the home that the life may not write. */
function snapshotGuardedFiles(): string {
  const { home } = locate();
  const names = readdirSync(home, { recursive: true, encoding: 'utf8' }).sort();
  const files = names.filter((name) => !WRITABLE.test(name) && statSync(join(home, name)).isFile());
  return files.map((name) => `${name}\n${readFileSync(join(home, name), 'utf8')}`).join('\n');
}

/** Counts the uses of each thing that the plugin defines. The result is updated as the life runs. */
function countUses(ctx: App, plugin: string): Metrics['uses'] {
  const uses = Object.fromEntries(ctx.config.definedBy(plugin).map((id) => [id, 0]));

  function count(id: string) {
    if (id in uses) uses[id] = (uses[id] ?? 0) + 1;
  }

  ctx.on('trace/line', ({ act, ok, drive }) => {
    if (!ok) return;

    count(`act:${act}`);
    count(`drive:${drive}`);
  });
  ctx.on('mood/felt', ({ name }) => count(`affect:${name}`));
  ctx.on('message/said', () => {
    for (const { name } of ctx.voice.rules.all()) count(`rule:${name}`);
  });
  return uses;
}

function measureSteps(steps: readonly TraceLine[]) {
  const times = steps.map(({ at }) => Date.parse(at));
  const gapHours = times.slice(1).map((time, index) => (time - (times[index] ?? 0)) / HOUR);
  const replies = steps.filter(({ act }) => act === 'reply');

  const brokeRule = ({ details }: TraceLine) => asList(valueAt(details, 'broken')).length > 0;
  const meanMood = (axis: string) => mean(steps.map(({ mood }) => Number(valueAt(mood, axis))));

  return {
    nightHours: mean(top(gapHours, REHEARSAL_DAYS - 1, (hours) => hours)),
    ruleBreakingShare: mean(replies.map((reply) => Number(brokeRule(reply)))),
    valence: meanMood('valence'),
    arousal: meanMood('arousal'),
  };
}

/** `plugin` is the name of the plugin under test. It is empty for the baseline. */
export async function rehearse(plugin: string, seed: string): Promise<Metrics> {
  const problems = new Set<string>();
  const { ctx } = await assemble({
    simulation: { seed, start: START, owner: 'quiet' },
    ownsProcess: true,
    warn: (message) => problems.add(message),
  });

  const filesBefore = snapshotGuardedFiles();
  const summary = summarise(ctx, seed);
  const uses = countUses(ctx, plugin);
  const steps: TraceLine[] = [];
  let dreams = 0;

  ctx.on('health/problem', ({ message }) => problems.add(message));
  ctx.on('trace/line', (line) => line.event === 'act' && steps.push(line));
  ctx.on('story/line', ({ kind }) => kind === 'dream' && dreams++);

  await ctx.life.live({
    until: () => START + REHEARSAL_DAYS * DAY,
    steps: MAX_STEPS_PER_DAY * REHEARSAL_DAYS,
  });
  ctx.store.commit();
  if (snapshotGuardedFiles() !== filesBefore) problems.add('it wrote to a guarded file');

  const { days, acts, usd, messages } = summary();
  const unanswered = ctx.conversation
    .waiting()
    .filter(({ at }) => ctx.time.now() - Date.parse(at) > UNANSWERED_AFTER_MS);

  return {
    ...measureSteps(steps),
    days,
    dreams,
    usd,
    uses,
    steps: acts,
    firstMessages: messages.first,
    answeredShare: 1 - unanswered.length / Math.max(1, messages.heard),
    problems: [...problems],
  };
}
