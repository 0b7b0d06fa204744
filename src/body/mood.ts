// Mood is a point of valence and arousal. Affects push it, and it drifts back to the temperament.
import type { Context } from '../kernel.ts';
import { clamp, decay, round, toward } from '../lib/math.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import * as s from '../lib/schema.ts';
import { type Feeling, MOOD } from './state.ts';

export interface Affect {
  name: string;
  /** The change of valence, at full strength. */
  dv: number;
  /** The change of arousal, at full strength. */
  da: number;
}

export interface Mood {
  affects: Registry<Affect>;
  now(): Readonly<Feeling>;
  /** Applies an affect. The default strength is 1. */
  feel(affect: string, strength?: number): void;
  /** Moves the mood back towards the persona's temperament. */
  drift(hours: number): void;
  /** The softmax temperature of the chooser. It is near 0.5, and rises with arousal. */
  temperature(): number;
}

declare module '../kernel.ts' {
  interface Services {
    mood: Mood;
  }
  interface Events {
    /** An affect was applied. */
    'mood/felt'(affect: Affect): void;
  }
}

const HALF_LIFE_HOURS = 2.5;
const CALMEST_TEMPERATURE = 0.35;
const TEMPERATURE_RANGE = 0.3;

const BUILT_IN: Affect[] = [
  { name: 'delight', dv: 0.35, da: 0.3 },
  { name: 'letdown', dv: -0.3, da: -0.15 },
  { name: 'warmth', dv: 0.2, da: 0.05 },
  { name: 'calm', dv: 0.03, da: -0.08 },
];

export const name = 'mood';
export const inject = ['config', 'persona', 'store'];

export function apply(ctx: Context) {
  const { temperament } = ctx.persona;
  const saved = ctx.store.open(MOOD);
  const push = s.number({ minimum: -1, maximum: 1 });
  const affectsOf = createRegistry<Affect>(ctx, 'affect', {
    properties: { dv: push, da: push },
    required: ['dv', 'da'],
  });
  const affects = affectsOf(ctx);
  const now = () => saved.get().mood ?? temperament;

  function set(valence: number, arousal: number) {
    saved.update((state) => {
      state.mood = { valence: round(clamp(valence, -1, 1), 4), arousal: round(clamp(arousal), 4) };
    });
  }

  function feel(name: string, strength = 1) {
    const affect = affects.get(name);
    if (affect && Number.isFinite(strength)) {
      set(now().valence + affect.dv * strength, now().arousal + affect.da * strength);
      ctx.emit('mood/felt', affect);
    }
  }

  function drift(hours: number) {
    const share = 1 - decay(hours, HALF_LIFE_HOURS);
    set(
      toward(now().valence, temperament.valence, share),
      toward(now().arousal, temperament.arousal, share),
    );
  }

  const temperature = () => CALMEST_TEMPERATURE + TEMPERATURE_RANGE * now().arousal;

  for (const affect of BUILT_IN) affects.define(affect);
  ctx.provide('mood', (owner) => ({ affects: affectsOf(owner), now, feel, drift, temperature }));
}
