// Names the model keys and channel tokens that a home needs, for the steps of `hh service`.

import { keyVariablesOf } from '../lib/credentials.ts';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { loadConfig } from '../runtime/config.ts';
import { locate } from '../runtime/paths.ts';
import { channelVariablesOf } from './channel-variables.ts';

/** A broken config names none, because a unit can be printed before the config is mended. */
function configuredVariables(home: string | undefined): string[] {
  try {
    const config = loadConfig(locate(home), () => {});
    return [...keyVariablesOf(config.engine), ...channelVariablesOf(config)];
  } catch (error) {
    if (error instanceof Fault) return [];
    throw error;
  }
}

export function keyExamples(home: string | undefined): string {
  const examples = configuredVariables(home).map((name) => `${name}=…`);
  return examples.join(t` and `) || 'OPENROUTER_API_KEY=…';
}
