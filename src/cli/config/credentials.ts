// Refuses a credential as a setting, and names the environment variable that it belongs in.

import { withoutSecrets } from '../../lib/config-secrets.ts';
import { keyVariableOf, withoutCredentials } from '../../lib/credentials.ts';
import { Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { asText, valueAt } from '../../lib/validate.ts';
import { channelVariablesOf } from '../channel-variables.ts';

const PLUGIN_VARIABLES = new Map([
  ['brave', 'BRAVE_API_KEY'],
  ['ntfy', 'NTFY_TOKEN'],
  ['github-issues', 'GITHUB_TOKEN'],
]);
const VARIABLE_NAME = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;

function variableFor(key: string, values: unknown): string | undefined {
  const [section, name = ''] = key.split('.');
  if (VARIABLE_NAME.test(key)) return key;
  if (key === 'web.proxy') return 'HTTPS_PROXY';
  if (section === 'plugins') {
    const ofChannel = channelVariablesOf({ plugins: { [name]: {} } }).join(t` or `);
    return PLUGIN_VARIABLES.get(name) ?? (ofChannel || undefined);
  }

  const isNested = name === 'fallback' || name === 'transcription';
  const route = valueAt(values, 'engine', ...(isNested ? [name] : []));
  const named = asText(valueAt(route, 'keyVariable'));
  const backend = asText(valueAt(route, 'backend')) || (isNested ? 'openai' : 'openrouter');
  return keyVariableOf({ backend, keyVariable: VARIABLE_NAME.test(named) ? named : undefined });
}

/** It goes by the key's name and by the look of the value. The error never quotes the value. */
export function refuseCredential(key: string, words: string[], values: unknown): void {
  const name = key.slice(key.lastIndexOf('.') + 1);
  const text = words.join(' ');
  const isNamedSecret = withoutSecrets(`${JSON.stringify(name)}: "x"`).removed.length > 0;
  const holdsSecret = withoutSecrets(text).removed.length > 0 || withoutCredentials(text) !== text;
  if (!isNamedSecret && !holdsSecret) return;

  const variable = variableFor(key, values) ?? t`the variable that the plugin or backend reads`;
  throw new Fault(
    'usage',
    t`That looks like a credential, and credentials are not kept in config.json. Export it as ${variable}, and restart.`,
  );
}
