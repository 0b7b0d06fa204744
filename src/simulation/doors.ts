// What a simulation puts behind the doors. Everything in front of them is the real thing.
import type { BudgetOptions } from '../model/budget.ts';
import type { NetOptions } from '../runtime/net.ts';
import type { Persona } from '../runtime/persona.ts';
import { LORE } from './facts.ts';
import type { OwnerKind } from './owner.ts';
import { simulatedTime } from './time.ts';
import { createTruths } from './truth.ts';
import { simulatedWeb } from './web.ts';

export interface Simulation {
  seed: string;
  start: number;
  /** A real backend to think with, instead of the offline one. */
  backend?: string;
  /** Silent, unless given. */
  owner?: OwnerKind;
}

/** The options of the built-in plugins that a simulation changes, by plugin name. */
export function simulatedDoors(
  { seed, start, backend, owner = 'silent' }: Simulation,
  persona: Persona,
  realState: string,
) {
  const time = simulatedTime(seed, start);
  const lore = persona.pick(LORE);
  const web = simulatedWeb(lore, createTruths(lore.facts, seed, start), time);
  const isModelReal = backend !== undefined && backend !== 'offline';

  const net: NetOptions = {
    route: (plugin, real) => (isModelReal && plugin === 'engine' ? real : web),
  };
  const budget: BudgetOptions = { realState: isModelReal ? realState : undefined };
  return { time, net, budget, owner: { kind: owner, world: time } };
}
