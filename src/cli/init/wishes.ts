// What the owner asked for, by flag or by answer, and the checks that both go through.
import { parseHttpUrl } from '../../lib/address.ts';
import { Fault } from '../../lib/fault.ts';
import { didYouMean, oneLine } from '../../lib/text.ts';
import type { Input } from '../commands.ts';

export interface Wishes {
  example?: string;
  from?: string;
  owner?: string;
  backend?: string;
  model?: string;
  baseUrl?: string;
}

/** The most that persona.json takes for a name. */
export const MAX_NAME_LENGTH = 80;
/** How the keys of OpenRouter, OpenAI, Anthropic and DeepSeek begin. */
const API_KEY = /(?:^|[^\w-])sk-[\w-]{8,}/;
const KEY_FIX = 'Keys are never written to disk: export yours in the environment instead.';

export const BACKENDS: Record<string, string> = {
  openrouter: 'many models with one key, for at most $0.50 a day by default',
  ollama: 'a model on this machine, free',
  openai: 'OpenAI, or any server that is compatible with it',
  'claude-cli': 'the "claude" command, on your subscription',
  offline: 'no model: canned answers, to look around',
};

function withoutKey(text: string, what: string): string {
  if (API_KEY.test(text)) throw new Fault('usage', `${what} looks like an API key. ${KEY_FIX}`);
  return oneLine(text);
}

export function ownerOf(text: string): string {
  const name = withoutKey(text, 'That name');
  if (name && name.length <= MAX_NAME_LENGTH) return name;
  throw new Fault('usage', `Your name must have 1 to ${MAX_NAME_LENGTH} characters.`);
}

export function backendOf(text: string): string {
  const name = withoutKey(text, 'That backend').toLowerCase();
  if (Object.hasOwn(BACKENDS, name)) return name;

  const hint = didYouMean(name, Object.keys(BACKENDS));
  const other = `For a plugin's own, set "engine.backend" in config.json.`;
  throw new Fault('usage', `There is no backend "${name}".${hint} ${other}`);
}

export function modelOf(text: string): string {
  return withoutKey(text, 'That model');
}

export function baseUrlOf(text: string): string {
  const address = withoutKey(text, 'Part of that address');
  if (/[@?#]/.test(address)) {
    throw new Fault('usage', `A server's address takes no login and no query. ${KEY_FIX}`);
  }
  if (/^https?:\/\/\S+$/.test(address) && parseHttpUrl(address)) return address;
  throw new Fault('usage', `"${address}" is not an address such as http://127.0.0.1:8080/v1.`);
}

export function wishesOf({ args: [example], flags }: Input): Wishes {
  function flag(name: string, check: (text: string) => string) {
    const value = flags[name];
    if (typeof value !== 'string') return undefined;
    if (!value.trim()) throw new Fault('usage', `--${name} is empty. Give it a value.`);
    return check(value);
  }

  if (example !== undefined && flags.from !== undefined) {
    throw new Fault('usage', `Choose one persona: "${example}" or --from, not both.`);
  }
  return {
    example,
    from: flag('from', (path) => path),
    owner: flag('owner', ownerOf),
    backend: flag('backend', backendOf),
    model: flag('model', modelOf),
    baseUrl: flag('base-url', baseUrlOf),
  };
}
