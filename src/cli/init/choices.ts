// What the owner chooses in `hh init`. Flags and typed answers pass the same checks.
import { parseHttpUrl } from '../../lib/address.ts';
import { Fault } from '../../lib/fault.ts';
import { didYouMean, oneLine } from '../../lib/text.ts';
import type { Input } from '../commands.ts';

export interface Choices {
  /** The name of an example persona. */
  example?: string;
  /** The path of a persona to import. */
  from?: string;
  owner?: string;
  backend?: string;
  model?: string;
  baseUrl?: string;
}

/** The longest name that persona.json accepts. */
export const MAX_NAME_LENGTH = 80;
/** The start of a key of OpenRouter, OpenAI, Anthropic or DeepSeek. */
const API_KEY = /(?:^|[^\w-])sk-[\w-]{8,}/;
const KEY_FIX = 'Keys are never written to disk: export yours in the environment instead.';

/** Each backend, with its description in the menu. */
export const BACKENDS: Record<string, string> = {
  openrouter: 'many models with one key, for at most $0.50 a day by default',
  ollama: 'a model on this machine, free',
  openai: 'OpenAI, or any server that is compatible with it',
  'claude-cli': 'the "claude" command, on your subscription',
  offline: 'no model: canned answers, to look around',
};

/** The text on one line. Refuses a pasted API key, which would be written to a file. */
function parseLine(text: string, subject: string): string {
  if (API_KEY.test(text)) throw new Fault('usage', `${subject} looks like an API key. ${KEY_FIX}`);
  return oneLine(text);
}

export function parseOwner(text: string): string {
  const name = parseLine(text, 'That name');
  if (name && name.length <= MAX_NAME_LENGTH) return name;

  throw new Fault('usage', `Your name must have 1 to ${MAX_NAME_LENGTH} characters.`);
}

export function parseBackend(text: string): string {
  const name = parseLine(text, 'That backend').toLowerCase();
  if (Object.hasOwn(BACKENDS, name)) return name;

  const hint = didYouMean(name, Object.keys(BACKENDS));
  const fix = `For a plugin's own, set "engine.backend" in config.json.`;
  throw new Fault('usage', `There is no backend "${name}".${hint} ${fix}`);
}

export function parseModel(text: string): string {
  return parseLine(text, 'That model');
}

export function parseBaseUrl(text: string): string {
  const address = parseLine(text, 'Part of that address');
  if (/[@?#]/.test(address)) {
    throw new Fault('usage', `A server's address takes no login and no query. ${KEY_FIX}`);
  }

  if (/^https?:\/\/\S+$/.test(address) && parseHttpUrl(address)) return address;
  throw new Fault('usage', `"${address}" is not an address such as http://127.0.0.1:8080/v1.`);
}

export function parseChoices({ args: [example], flags }: Input): Choices {
  function parseFlag(name: string, parse: (text: string) => string) {
    const value = flags[name];
    if (typeof value !== 'string') return undefined;
    if (!value.trim()) throw new Fault('usage', `--${name} is empty. Give it a value.`);
    return parse(value);
  }

  if (example !== undefined && flags.from !== undefined) {
    throw new Fault('usage', `Choose one persona: "${example}" or --from, not both.`);
  }

  return {
    example,
    from: parseFlag('from', (path) => path),
    owner: parseFlag('owner', parseOwner),
    backend: parseFlag('backend', parseBackend),
    model: parseFlag('model', parseModel),
    baseUrl: parseFlag('base-url', parseBaseUrl),
  };
}
