// Mood is a point of valence and arousal. Affects push it, and it drifts back to the temperament.
import type { Context } from '../kernel.ts';
import { clamp, decay, round, toward } from '../lib/math.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import * as s from '../lib/schema.ts';

export interface Feeling {
  /** From -1 to 1. */
  valence: number;
  /** From 0 to 1. */
  arousal: number;
}

export interface Affect {
  name: string;
  /** Its push on valence and on arousal, at full strength. */
  dv: number;
  da: number;
}

export interface Mood {
  affects: Registry<Affect>;
  now(): Readonly<Feeling>;
  feel(affect: string, strength?: number): void;
  drift(hours: number): void;
  /** How loosely it chooses: near 0.5, and higher when it is stirred. */
  temperature(): number;
}

declare module '../kernel.ts' {
  interface Services {
    mood: Mood;
  }
  interface Events {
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
  const self = ctx.store.doc('self.json', { mood: temperament });
  const push = s.number({ minimum: -1, maximum: 1 });
  const affects = createRegistry<Affect>(ctx, 'affect', {
    properties: { dv: push, da: push },
    required: ['dv', 'da'],
  });
  const own = affects(ctx);
  const now = () => self.get().mood;

  function set(valence: number, arousal: number) {
    self.update((state) => {
      state.mood = { valence: round(clamp(valence, -1, 1), 4), arousal: round(clamp(arousal), 4) };
    });
  }

  function feel(name: string, strength = 1) {
    const affect = own.get(name);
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

  for (const affect of BUILT_IN) own.define(affect);
  ctx.provide('mood', (owner) => ({ affects: affects(owner), now, feel, drift, temperature }));
}
