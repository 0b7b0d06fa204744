// Asks the owner for the provider, its address, the model and the prices that no flag gave.

import { Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { print } from '../print.ts';
import { type Choices, parseBaseUrl, parseModel, parsePrice, parseProvider } from './choices.ts';
import { chooseEngine, providerNameOf, type SavedEngine } from './engine.ts';
import { isAtLocalAddress, pricedEngine, unpricedModels } from './prices.ts';
import { FREE, PROVIDERS, type Price } from './providers.ts';
import {
  mayBeRefused,
  OPENROUTER_IN_CHINA,
  REFUSED_IN_CHINA,
  type Region,
  suggestedProvider,
} from './region.ts';
import { type Ask, printMenu } from './terminal.ts';

/** It is small enough for a laptop. */
const SUGGESTED_OLLAMA_MODEL = 'llama3.2';

/** Resolves to undefined if the saved provider is to stay as it is. */
async function askProvider(ask: Ask, given: Choices, saved: SavedEngine, region: Region) {
  if (given.provider || given.backend || given.baseUrl) return given.provider;

  const rows = Object.entries(PROVIDERS).map(([name, { about }]) => [name, about]);
  const pick = printMenu(t`What will it think with?`, rows);
  if (mayBeRefused(saved, region)) {
    print(t`  ${REFUSED_IN_CHINA}\n  There, choose ${OPENROUTER_IN_CHINA}.`);
  }

  const suggested = suggestedProvider(saved, given, region);
  const shownDefault = suggested ?? providerNameOf(saved);
  const answer = await ask(t`Provider`, shownDefault, (text) => parseProvider(pick(text)));
  return answer ?? suggested;
}

async function askServer(ask: Ask, choices: Choices, saved: SavedEngine): Promise<Choices> {
  const engine = chooseEngine(saved, choices);
  const name = choices.provider ?? providerNameOf(engine);
  const hasFixedAddress = PROVIDERS[name]?.prices && !choices.backend;
  if (choices.baseUrl || engine.backend !== 'openai' || hasFixedAddress) return {};

  const baseUrl = await ask(t`Server`, engine.baseUrl ?? 'OpenAI', parseBaseUrl);
  // LM Studio at another address is still LM Studio.
  return baseUrl && PROVIDERS[name]?.isFree ? { baseUrl, provider: name } : { baseUrl };
}

/** Resolves to undefined if the saved model, or the provider's own, is to stay. */
async function askModel(ask: Ask, { backend, deep, fast }: SavedEngine) {
  if (backend === 'offline') return undefined;

  const suggested = deep ?? fast ?? (backend === 'ollama' ? SUGGESTED_OLLAMA_MODEL : undefined);
  const shownDefault = suggested ?? (backend === 'openai' ? t`decide later` : t`its default`);

  const model = await ask(t`Model`, shownDefault, parseModel);
  return model ?? (deep || fast ? undefined : suggested);
}

function parseYesOrNo(answer: string): boolean {
  if (/^(?:y|yes|n|no)$/i.test(answer)) return /^y/i.test(answer);
  throw new Fault('usage', t`Answer yes or no.`);
}

async function askPrice(ask: Ask, model: string, isLocal: boolean): Promise<Price | undefined> {
  const question = t`Price of ${model}, in USD for a million tokens, as IN,OUT`;
  if (!isLocal) return ask(question, t`decide later`, parsePrice);

  const isFree = await ask(t`Is ${model} free? Yes or no`, t`not sure`, parseYesOrNo);
  if (isFree !== false) return isFree && FREE;

  // With no price, a model at a local address would be counted as free.
  for (;;) {
    const price = await ask(question, t`required`, parsePrice);
    if (price) return price;
  }
}

async function askPrices(ask: Ask, engine: SavedEngine): Promise<Choices['prices']> {
  const models = unpricedModels(engine);
  const isLocal = isAtLocalAddress(engine);
  const prices = new Map<string, Price>();

  if (isLocal && models.length > 0) {
    print(t`  A local address can be a gateway, such as LiteLLM, to a provider that you pay.`);
  }
  for (const model of models) {
    const price = await askPrice(ask, model, isLocal);
    if (price) prices.set(model, price);
  }
  return Object.fromEntries(prices);
}

export async function askEngine(ask: Ask, given: Choices, saved: SavedEngine, region: Region) {
  const choices: Choices = { ...given, provider: await askProvider(ask, given, saved, region) };

  Object.assign(choices, await askServer(ask, choices, saved));
  choices.model ??= await askModel(ask, chooseEngine(saved, choices));
  choices.prices = await askPrices(ask, pricedEngine(saved, choices));
  return choices;
}
