// What a simulation replaces: time, the web, the channels and the owner. It does so through the
// options of the built-in plugins, and all other code runs unchanged.
import type { LifeOptions } from '../loop/life.ts';
import type { LedgerView } from '../model/allowance.ts';
import type { ManualOptions } from '../model/backends/manual.ts';
import type { OfflineOptions } from '../model/backends/offline.ts';
import type { BudgetOptions } from '../model/budget.ts';
import type { EngineOptions } from '../model/engine.ts';
import type { Config } from '../runtime/config.ts';
import type { NetOptions } from '../runtime/net.ts';
import type { Paths } from '../runtime/paths.ts';
import type { Persona, PersonaFolder } from '../runtime/persona.ts';
import type { TimeOptions } from '../runtime/time.ts';
import type { Transport } from '../runtime/transport.ts';
import type { OutletsOptions } from '../voice/outlets.ts';
import { WEB_CONTENT } from './facts.ts';
import type { OwnerKind } from './owner.ts';
import { simulatedTime } from './time.ts';
import { createTruths } from './truth.ts';
import { simulatedWeb } from './web.ts';

export interface Simulation {
  seed: string;
  start: number;
  /** A real model backend to use. The default is "offline". */
  backend?: string;
  /** The default is "silent". */
  owner?: OwnerKind;
  /** Answers every web request in place of the simulated web. */
  web?: Transport;
}

/** The real config, with the simulation's paths and backend. A simulation never grows or transcribes. */
export function simulatedConfig(config: Config, paths: Paths, backend = 'offline'): Config {
  const isOwnersModel = backend !== 'offline' && backend === config.engine.backend;
  const fallback = isOwnersModel ? config.engine.fallback : undefined;

  return {
    ...config,
    paths,
    engine: { ...config.engine, backend, fallback, transcription: undefined },
    growth: { ...config.growth, enabled: false },
  };
}

/** Nobody else edits a simulation's copy of the persona, so each file is read once and not for every prompt. */
export function withCachedTexts(persona: PersonaFolder): PersonaFolder {
  const texts = new Map<string, string>();

  function text(file: string) {
    if (!texts.has(file)) texts.set(file, persona.text(file));
    return texts.get(file) as string;
  }
  return { ...persona, text, onWrite: (file) => void texts.delete(file) };
}

/** The options of the built-in plugins that a simulation changes, by plugin name. */
export function simulatedDoors(
  { seed, start, backend = 'offline', owner = 'silent', web: givenWeb }: Simulation,
  persona: Persona,
  realHome: string,
  openRealLedger: () => LedgerView,
) {
  const time = simulatedTime(seed, start);
  const content = persona.pick(WEB_CONTENT);
  const web = givenWeb ?? simulatedWeb(content, createTruths(content.facts, seed, start), time);
  const isModelReal = backend !== 'offline';

  return {
    time: { source: time } satisfies TimeOptions,
    net: {
      route: (plugin, real) => (isModelReal && plugin === 'engine' ? real : web),
    } satisfies NetOptions,
    budget: { realLedger: isModelReal ? openRealLedger() : undefined } satisfies BudgetOptions,
    engine: { backendFlag: '--backend' } satisfies EngineOptions,
    backends: { estimatesCost: true, home: realHome } satisfies OfflineOptions & ManualOptions,
    outlets: { usesChannels: false } satisfies OutletsOptions,
    life: { isIsolated: true } satisfies LifeOptions,
    owner: { kind: owner, simulatedTime: time },
  };
}
