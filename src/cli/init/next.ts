// What is left for the owner to do once `hh init` has written its files.
import { isLocal } from '../../lib/address.ts';
import { forShell, table } from '../print.ts';
import type { Engine } from './model.ts';

type Step = [command: string, why: string];

function keyStep(name: string, why: string): Step[] {
  return process.env[name] ? [] : [[`export ${name}=…`, why]];
}

function modelSteps({ backend, baseUrl, deep, fast, prices }: Engine): Step[] {
  const model = deep ?? fast;
  const unnamed: Step = ['hh init --model NAME', 'this backend has no default model'];

  if (backend === 'openrouter') {
    return keyStep('OPENROUTER_API_KEY', 'your key, from https://openrouter.ai/keys');
  }
  if (backend === 'claude-cli') return [['claude', 'log in there, if you have not yet']];
  if (backend === 'ollama') {
    return [model ? [`ollama pull ${model}`, 'if you do not have it yet'] : unnamed];
  }
  if (backend !== 'openai') return [];

  const steps = keyStep('OPENAI_API_KEY', baseUrl ? 'if that server wants a key' : 'your key');
  const isFree = baseUrl && URL.canParse(baseUrl) && isLocal(new URL(baseUrl));
  if (!model) steps.push(unnamed);
  else if (!isFree && !prices?.[model]) {
    steps.push(['edit config.json', `add ${model} to engine.prices, or it will not be called`]);
  }
  return steps;
}

/** `home` is given when it was named by a flag, which later commands will not remember. */
export function nextSteps(engine: Engine, home: string | undefined): string {
  const steps: Step[] = [
    ...modelSteps(engine),
    ['hh dry', 'a simulated day: no key, no network, no cost'],
    ['hh doctor', 'check the set-up'],
    ['hh run', 'let it live'],
  ];
  if (home) steps.unshift([`export HH_HOME=${forShell(home)}`, 'or give --home each time']);

  return `Next:\n${table(steps.map(([command, why]) => [`  ${command}`, why]))}`;
}
