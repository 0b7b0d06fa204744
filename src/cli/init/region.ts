// OpenRouter refuses its default models in mainland China and Hong Kong. This finds out whom that may concern.

import { join } from 'node:path';
import { t } from '../../lib/translate.ts';
import { asText, valueAt } from '../../lib/validate.ts';
import { holdsPersona } from '../../runtime/persona-folder.ts';
import { readUserJson } from '../../runtime/user-files.ts';
import type { Choices } from './choices.ts';
import { backendOf, providerNameOf, type SavedEngine } from './engine.ts';
import { PROVIDERS } from './providers.ts';
import { readChosen, readExample } from './source.ts';
import type { Target } from './target.ts';

export const OPENROUTER_IN_CHINA = 'openrouter-cn';
export const REFUSED_IN_CHINA = t`OpenRouter's default models are refused in mainland China and Hong Kong.`;

/** With the older names, which a machine may still report. */
const CHINESE_ZONE =
  /^(?:Asia\/(?:Shanghai|Urumqi|Hong_Kong|Chongqing|Chungking|Harbin|Kashgar)|PRC|Hongkong)$/i;

export interface Region {
  /** By the time zone of the machine, or of the persona. */
  isInChina: boolean;
  hasChinesePersona: boolean;
}

export function personaSettings(choices: Choices, target: Target): unknown {
  const chosen = readChosen(choices).persona;
  if (chosen) return chosen.settings;

  return holdsPersona(target.folder)
    ? readUserJson(join(target.folder, 'persona.json'))
    : readExample(target.example).settings;
}

export function findRegion(choices: Choices, target: Target): Region {
  const persona = personaSettings(choices, target);
  const machineZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

  return {
    isInChina: [machineZone, valueAt(persona, 'timezone')].some((zone) =>
      CHINESE_ZONE.test(asText(zone)),
    ),
    hasChinesePersona: /^zh\b/i.test(asText(valueAt(persona, 'language'))),
  };
}

function usesDefaultPair(engine: SavedEngine): boolean {
  return backendOf(engine) === 'openrouter' && !(engine.fast && engine.deep);
}

export function mayBeRefused(engine: SavedEngine, region: Region): boolean {
  return usesDefaultPair(engine) && (region.isInChina || region.hasChinesePersona);
}

/** The provider to offer in place of the saved one. A model or an address of the owner's choice stays. */
export function suggestedProvider(saved: SavedEngine, given: Choices, region: Region) {
  const { provider, backend, baseUrl, model } = given;
  const hasChosen = provider || backend || baseUrl || model || saved.fast || saved.deep;
  const isRefused = region.isInChina && usesDefaultPair(saved);
  return isRefused && !hasChosen ? OPENROUTER_IN_CHINA : undefined;
}

/** Names the provider's twin for mainland China, to an owner who may need it. */
export function regionNotes(engine: SavedEngine, region: Region): string[] {
  const twin = `${providerNameOf(engine)}-cn`;
  const command = `"hh init --provider ${twin}"`;

  if (twin === OPENROUTER_IN_CHINA) {
    return mayBeRefused(engine, region) ? [t`${REFUSED_IN_CHINA}\nThere, use ${command}.`] : [];
  }
  return PROVIDERS[twin] ? [t`A key from mainland China works only with ${command}.`] : [];
}
