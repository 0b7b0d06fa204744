// What the owner chooses in `hh init`. Flags and typed answers pass the same checks.

import { parseHttpUrl } from '../../lib/address.ts';
import { withoutCredentials } from '../../lib/credentials.ts';
import { Fault } from '../../lib/fault.ts';
import { didYouMean, oneLine } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import type { Input } from '../commands.ts';
import { CHANNELS } from './channels.ts';
import { FREE, PROVIDERS, type Price } from './providers.ts';

export interface Choices {
  /** The name of an example persona. */
  example?: string;
  /** The path of a persona to import. */
  from?: string;
  owner?: string;
  /** A name in the table of providers. */
  provider?: string;
  backend?: string;
  model?: string;
  baseUrl?: string;
  /** From --price. */
  price?: Price;
  /** From the questions, by model. */
  prices?: Record<string, Price>;
  /** A name in the table of channels. */
  channel?: string;
  channelUrl?: string;
}

/** The longest name that persona.json accepts. */
export const MAX_NAME_LENGTH = 80;
/** The start of a key of OpenRouter, OpenAI, Anthropic or DeepSeek. */
const API_KEY = /(?:^|[^\w-])sk-[\w-]{8,}/;
const KEY_FIX = t`Keys are never written to disk: export yours in the environment instead.`;

const BACKENDS = ['openrouter', 'ollama', 'openai', 'claude-cli', 'manual', 'offline'];
const TWO_AMOUNTS = /^\$?(\d{0,6}\.?\d{1,6}) *[,/ ] *\$?(\d{0,6}\.?\d{1,6})$/;

/** The text on one line. Refuses a pasted API key, which would be written to a file. */
function parseLine(text: string, subject: string): string {
  const isKey = API_KEY.test(text) || withoutCredentials(text) !== text;
  if (isKey) throw new Fault('usage', t`${subject} looks like an API key. ${KEY_FIX}`);
  return oneLine(text);
}

export function parseOwner(text: string): string {
  const name = parseLine(text, t`That name`);
  if (name && name.length <= MAX_NAME_LENGTH) return name;

  throw new Fault('usage', t`Your name must have 1 to ${MAX_NAME_LENGTH} characters.`);
}

/** "LM Studio" and "llama.cpp" are names too. */
export function parseProvider(text: string): string {
  const name = parseLine(text, t`That provider`).toLowerCase();
  const bare = name.replace(/[ .]/g, '');
  if (Object.hasOwn(PROVIDERS, bare)) return bare;

  const names = Object.keys(PROVIDERS);
  const cause = t`There is no provider "${name}".${didYouMean(name, names)}`;
  throw new Fault('usage', t`${cause} The providers are ${names.join(', ')}.`);
}

function parseBackend(text: string): string {
  const name = parseLine(text, t`That backend`).toLowerCase();
  if (BACKENDS.includes(name)) return name;
  if (Object.hasOwn(PROVIDERS, name)) {
    throw new Fault('usage', t`"${name}" is a provider, not a backend. Use --provider ${name}.`);
  }

  const hint = didYouMean(name, BACKENDS);
  const fix = t`For a plugin's own, set "engine.backend" in config.json.`;
  throw new Fault('usage', t`There is no backend "${name}".${hint} ${fix}`);
}

export function parseModel(text: string): string {
  return parseLine(text, t`That model`);
}

function parseAddress(text: string, example: string): string {
  const address = parseLine(text, t`Part of that address`);
  if (/[@?#]/.test(address)) {
    throw new Fault('usage', t`A server's address takes no login and no query. ${KEY_FIX}`);
  }

  if (/^https?:\/\/\S+$/.test(address) && parseHttpUrl(address)) return address;
  throw new Fault('usage', t`"${address}" is not an address such as ${example}.`);
}

export const parseBaseUrl = (text: string) => parseAddress(text, 'http://127.0.0.1:8080/v1');
export const parseChannelUrl = (text: string) => parseAddress(text, 'https://chat.example.org');

/** "QQ" is a name too. */
export function parseChannel(text: string): string {
  const name = parseLine(text, t`That channel`).toLowerCase();
  if (name === 'qq') return 'onebot';
  if (Object.hasOwn(CHANNELS, name)) return name;

  const names = Object.keys(CHANNELS);
  const cause = t`There is no channel "${name}" to set up.${didYouMean(name, names)}`;
  throw new Fault('usage', t`${cause} The channels are ${names.join(', ')}.`);
}

export function parsePrice(text: string): Price {
  const line = parseLine(text, t`That price`);
  if (line.toLowerCase() === 'free') return FREE;

  const [, input, output] = TWO_AMOUNTS.exec(line) ?? [];
  if (input && output) return { input: Number(input), output: Number(output) };

  const fix = t`Give USD for a million tokens in and out, such as 0.3,1.2, or "free".`;
  throw new Fault('usage', t`"${line}" is not a price. ${fix}`);
}

export function parseChoices({ args: [example], flags }: Input): Choices {
  function parseFlag<T>(name: string, parse: (text: string) => T) {
    const value = flags[name];
    if (typeof value !== 'string') return undefined;
    if (!value.trim()) throw new Fault('usage', t`--${name} is empty. Give it a value.`);
    return parse(value);
  }

  if (example !== undefined && flags.from !== undefined) {
    throw new Fault('usage', t`Choose one persona: "${example}" or --from, not both.`);
  }
  if (flags.provider !== undefined && flags.backend !== undefined) {
    throw new Fault(
      'usage',
      t`Give --provider or --backend, not both. A provider has its backend.`,
    );
  }

  return {
    example,
    from: parseFlag('from', (path) => path),
    owner: parseFlag('owner', parseOwner),
    provider: parseFlag('provider', parseProvider),
    backend: parseFlag('backend', parseBackend),
    model: parseFlag('model', parseModel),
    baseUrl: parseFlag('base-url', parseBaseUrl),
    price: parseFlag('price', parsePrice),
    channel: parseFlag('channel', parseChannel),
    channelUrl: parseFlag('channel-url', parseChannelUrl),
  };
}
