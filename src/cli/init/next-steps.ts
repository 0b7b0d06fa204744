// Lists what the owner still has to do after `hh init`.

import { keyVariableOf } from '../../lib/credentials.ts';
import { t } from '../../lib/translate.ts';
import { type ChannelSettings, channelVariablesOf } from '../channel-variables.ts';
import { shellQuote, table } from '../print.ts';
import { backendOf, modelsOf, providerNameOf, type SavedEngine } from './engine.ts';
import { isAtLocalAddress, unpricedModels } from './prices.ts';
import { PROVIDERS } from './providers.ts';

type Step = [command: string, reason: string];

const NAME_A_MODEL: Step = ['hh init --model NAME', t`this backend has no default model`];

function keyReason(route: SavedEngine): string {
  if (backendOf(route) === 'openrouter') return t`your key, from https://openrouter.ai/keys`;

  const provider = PROVIDERS[providerNameOf(route)];
  return provider?.prices ? t`your key for ${provider.about}` : t`if that server wants a key`;
}

function keySteps(engine: SavedEngine): Step[] {
  const steps = new Map<string, Step>();

  for (const route of engine.fallback ? [engine, engine.fallback] : [engine]) {
    const variable = keyVariableOf({ ...route, backend: backendOf(route) });
    if (!variable || process.env[variable]?.trim() || steps.has(variable)) continue;

    const prefix = route === engine ? '' : t`for engine.fallback: `;
    steps.set(variable, [`export ${variable}=…`, prefix + keyReason(route)]);
  }
  return [...steps.values()];
}

function channelSteps(channels: ChannelSettings): Step[] {
  return channelVariablesOf(channels)
    .filter((variable) => !process.env[variable]?.trim())
    .map((variable) => [`export ${variable}=…`, t`for the channel`]);
}

function priceSteps(engine: SavedEngine): Step[] {
  const models = unpricedModels(engine);
  if (models.length === 0 || PROVIDERS[providerNameOf(engine)]?.isFree) return [];

  if (isAtLocalAddress(engine)) {
    return [['hh init --price free', t`to confirm it, or --price IN,OUT if you pay for the calls`]];
  }
  return models.map((model) => [
    t`edit config.json`,
    t`add ${model} to engine.prices, or it will not be called`,
  ]);
}

function backendSteps(engine: SavedEngine): Step[] {
  const [model] = modelsOf(engine);

  switch (engine.backend) {
    case 'claude-cli':
      return [['claude', t`log in there, if you have not yet`]];
    case 'ollama':
      return [model ? [`ollama pull ${model}`, t`if you do not have it yet`] : NAME_A_MODEL];
    case 'openai':
      return model ? priceSteps(engine) : [NAME_A_MODEL];
    default:
      return [];
  }
}

/** `home` is set if it came from --home, which later commands do not remember. */
export function nextSteps(
  engine: SavedEngine,
  channels: ChannelSettings,
  home: string | undefined,
): string {
  const steps: Step[] = [
    ...keySteps(engine),
    ...channelSteps(channels),
    ...backendSteps(engine),
    ['hh dry', t`a simulated day: no key, no network, no cost`],
    ['hh doctor', t`check the set-up`],
    ['hh run', t`let it live`],
  ];
  if (home) steps.unshift([`export HH_HOME=${shellQuote(home)}`, t`or give --home each time`]);

  return t`Next:\n${table(steps.map(([command, reason]) => [`  ${command}`, reason]))}`;
}
