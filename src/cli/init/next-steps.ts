// Lists what the owner still has to do after `hh init`.
import { isLocal } from '../../lib/address.ts';
import { shellQuote, table } from '../print.ts';
import type { SavedEngine } from './plan-config.ts';

type Step = [command: string, reason: string];

const NAME_A_MODEL: Step = ['hh init --model NAME', 'this backend has no default model'];

function exportKeySteps(variable: string, reason: string): Step[] {
  return process.env[variable] ? [] : [[`export ${variable}=…`, reason]];
}

function openAiSteps({ baseUrl, prices }: SavedEngine, model: string | undefined): Step[] {
  const reason = baseUrl ? 'if that server wants a key' : 'your key';
  const steps = exportKeySteps('OPENAI_API_KEY', reason);
  if (!model) return [...steps, NAME_A_MODEL];

  const isFree = baseUrl && URL.canParse(baseUrl) && isLocal(new URL(baseUrl));
  if (!isFree && !prices?.[model]) {
    steps.push(['edit config.json', `add ${model} to engine.prices, or it will not be called`]);
  }
  return steps;
}

function backendSteps(engine: SavedEngine): Step[] {
  const model = engine.deep ?? engine.fast;

  switch (engine.backend) {
    case 'openrouter':
      return exportKeySteps('OPENROUTER_API_KEY', 'your key, from https://openrouter.ai/keys');
    case 'claude-cli':
      return [['claude', 'log in there, if you have not yet']];
    case 'ollama':
      return [model ? [`ollama pull ${model}`, 'if you do not have it yet'] : NAME_A_MODEL];
    case 'openai':
      return openAiSteps(engine, model);
    default:
      return [];
  }
}

/** `home` is set if it came from --home, which later commands do not remember. */
export function nextSteps(engine: SavedEngine, home: string | undefined): string {
  const steps: Step[] = [
    ...backendSteps(engine),
    ['hh dry', 'a simulated day: no key, no network, no cost'],
    ['hh doctor', 'check the set-up'],
    ['hh run', 'let it live'],
  ];
  if (home) steps.unshift([`export HH_HOME=${shellQuote(home)}`, 'or give --home each time']);

  return `Next:\n${table(steps.map(([command, reason]) => [`  ${command}`, reason]))}`;
}
