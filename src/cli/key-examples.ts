// Names the model keys that a home needs, for the steps of `hh service`.
import { keyVariablesOf } from '../lib/credentials.ts';
import { Fault } from '../lib/fault.ts';
import { loadConfig } from '../runtime/config.ts';
import { locate } from '../runtime/paths.ts';

/** A broken config names none, because a unit can be printed before the config is mended. */
function configuredVariables(home: string | undefined): string[] {
  try {
    return keyVariablesOf(loadConfig(locate(home), () => {}).engine);
  } catch (error) {
    if (error instanceof Fault) return [];
    throw error;
  }
}

export function keyExamples(home: string | undefined): string {
  const examples = configuredVariables(home).map((name) => `${name}=…`);
  return examples.join(' and ') || 'OPENROUTER_API_KEY=…';
}
