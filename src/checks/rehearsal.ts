// The last gate's half: lives a simulated month, and takes its vital signs.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type App, assemble } from '../boot.ts';
import { DAYS, type Vitals } from '../features/growth/vitals.ts';
import { mean, top } from '../lib/math.ts';
import { DAY, HOUR } from '../lib/units.ts';
import { asList, valueAt } from '../lib/validate.ts';
import { locate } from '../runtime/paths.ts';
import { summarise } from '../simulation/summary.ts';
import type { TraceLine } from '../store/state.ts';
import { START } from './test-kit.ts';

/** All of the home but what a life itself writes: its simulated state, and two files of its persona. */
const WRITABLE = /^state-dry\/(?!persona\/)|\/(?:self|voice-notes)\.md$/;

function guardedFiles(): string {
  const { home } = locate();
  const names = readdirSync(home, { recursive: true, encoding: 'utf8' }).sort();
  const files = names.filter((name) => !WRITABLE.test(name) && statSync(join(home, name)).isFile());
  return files.map((name) => `${name}\n${readFileSync(join(home, name), 'utf8')}`).join('\n');
}

/** Counts how often each thing that the plugin defines comes into play. */
function watchFor(ctx: App, defines: readonly string[]): Record<string, number> {
  const happened = Object.fromEntries(defines.map((id) => [id, 0]));

  function count(id: string) {
    if (id in happened) happened[id] = (happened[id] ?? 0) + 1;
  }

  ctx.on('trace/line', ({ act, ok, drive }) => ok && [`act:${act}`, `drive:${drive}`].map(count));
  ctx.on('mood/felt', ({ name }) => count(`affect:${name}`));
  ctx.on('message/said', () => ctx.voice.rules.all().map(({ name }) => count(`rule:${name}`)));
  return happened;
}

export async function liveAMonth(plugin: string, seed: string): Promise<Vitals> {
  const troubles = new Set<string>();
  const simulation = { seed, start: START, owner: 'quiet' } as const;
  const { ctx } = await assemble({
    simulation,
    ownsProcess: true,
    warn: (one) => troubles.add(one),
  });

  const before = guardedFiles();
  const summary = summarise(ctx, seed);
  const happened = watchFor(ctx, ctx.config.definedBy(plugin));
  const steps: TraceLine[] = [];
  let dreams = 0;

  ctx.on('health/problem', ({ message }) => troubles.add(message));
  ctx.on('trace/line', (line) => line.event === 'act' && steps.push(line));
  ctx.on('story/line', ({ kind }) => kind === 'dream' && dreams++);

  await ctx.life.live({ until: () => START + DAYS * DAY, steps: 200 * DAYS });
  ctx.store.commit();
  if (guardedFiles() !== before) troubles.add('it wrote to a guarded file');

  const { days, acts, usd, messages } = summary();
  const times = steps.map(({ at }) => Date.parse(at));
  const replies = steps.filter(({ act }) => act === 'reply');
  const meanMood = (axis: string) => mean(steps.map(({ mood }) => Number(valueAt(mood, axis))));
  const silences = times.slice(1).map((time, index) => (time - (times[index] ?? 0)) / HOUR);
  const unanswered = ctx.conversation
    .waiting()
    .filter(({ at }) => ctx.time.now() - Date.parse(at) > DAY / 2);

  return {
    days,
    dreams,
    usd,
    happened,
    steps: acts,
    firstWords: messages.first,
    night: mean(top(silences, DAYS - 1, (hours) => hours)),
    answered: 1 - unanswered.length / Math.max(1, messages.heard),
    spoiled: mean(
      replies.map(({ details }) => Number(asList(valueAt(details, 'broken')).length > 0)),
    ),
    valence: meanMood('valence'),
    arousal: meanMood('arousal'),
    troubles: [...troubles],
  };
}
