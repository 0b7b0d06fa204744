// Drives are needs. They grow while the agent is awake, and acts lower them.
import type { Context } from '../kernel.ts';
import { clamp, round } from '../lib/math.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import * as s from '../lib/schema.ts';
import { DRIVES } from './state.ts';

export interface Drive {
  name: string;
  label?: string;
  /** Its importance, relative to the other drives. The usual value is 1. */
  weight: number;
  /** Its growth per waking hour while it is low. The growth slows as the level nears 1. */
  growth: number;
  /** Its level at birth, from 0 to 1. */
  start: number;
}

export interface Drives extends Registry<Drive> {
  /** From 0 to 1. */
  level(name: string): number;
  /** Raises every drive by this many waking hours of growth. */
  grow(hours: number): void;
  /** Lowers each named drive by its amount. */
  satisfy(amounts: Readonly<Record<string, number>>): void;
}

declare module '../kernel.ts' {
  interface Services {
    drives: Drives;
  }
}

const BUILT_IN = [
  { name: 'curiosity', growth: 0.55, start: 0.8 },
  { name: 'coherence', growth: 0.12, start: 0.2 },
  { name: 'connection', growth: 0.06, start: 0.3 },
  { name: 'expression', growth: 0.1, start: 0.4 },
  { name: 'depth', growth: 0.07, start: 0.1 },
  { name: 'rest', growth: 0.15, start: 0.1 },
] as const;

export const name = 'drives';
export const inject = ['config', 'persona', 'store'];

export function apply(ctx: Context) {
  const saved = ctx.store.open(DRIVES);
  const drivesOf = createRegistry<Drive>(ctx, 'drive', {
    properties: {
      weight: s.number({ minimum: 0 }),
      growth: s.number({ minimum: 0 }),
      start: s.number({ minimum: 0, maximum: 1 }),
    },
    required: ['weight', 'growth', 'start'],
  });
  const drives = drivesOf(ctx);

  const level = (drive: string) => saved.get().drives[drive] ?? drives.get(drive)?.start ?? 0;

  function move(to: (drive: Drive, level: number) => number) {
    saved.update((state) => {
      for (const drive of drives.all()) {
        state.drives[drive.name] = round(clamp(to(drive, level(drive.name))), 4);
      }
    });
  }

  const grow = (hours: number) =>
    move((drive, now) => 1 - (1 - now) * Math.exp(-drive.growth * hours));
  const satisfy: Drives['satisfy'] = (amounts) =>
    move((drive, now) => now - (amounts[drive.name] ?? 0));

  for (const drive of BUILT_IN) drives.define({ ...drive, weight: ctx.persona.drives[drive.name] });
  ctx.provide('drives', (owner) => ({ ...drivesOf(owner), level, grow, satisfy }));
}
