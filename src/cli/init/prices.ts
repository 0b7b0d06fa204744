// Works out `engine.prices` for the chosen models, and says what each is counted at.

import { isDeepStrictEqual } from 'node:util';
import { isLocal, parseHttpUrl } from '../../lib/address.ts';
import { Fault } from '../../lib/fault.ts';
import { dollars } from '../../lib/format.ts';
import { t } from '../../lib/translate.ts';
import type { Choices } from './choices.ts';
import {
  chooseEngine,
  isSameServer,
  modelsOf,
  providerNameOf,
  type SavedEngine,
} from './engine.ts';
import { FREE, PROVIDERS, type Price } from './providers.ts';

const isFree = ({ input, output }: Price) => input + output === 0;

export function isAtLocalAddress({ baseUrl }: SavedEngine): boolean {
  const url = baseUrl && parseHttpUrl(baseUrl);
  return url ? isLocal(url) : false;
}

/** The fallback shares the prices, so a model that it may have to pay for is never written as free. */
function isPaidAsFallback({ fallback }: SavedEngine, model: string): boolean {
  return fallback?.backend !== 'ollama' && modelsOf(fallback).includes(model);
}

/** Only the `openai` backend depends on the config for its prices. */
export function unpricedModels(engine: SavedEngine): string[] {
  if (engine.backend !== 'openai') return [];
  return modelsOf(engine).filter((model) => !Object.hasOwn(engine.prices ?? {}, model));
}

/** That a model was free on one server says nothing of the same name on the next. */
function keptPrices(saved: SavedEngine, engine: SavedEngine): Map<string, Price> {
  const isOnlyFallback = (model: string) =>
    modelsOf(saved.fallback).includes(model) && !modelsOf(engine).includes(model);

  const isKept = ([model, price]: [string, Price]) =>
    isSameServer(saved, engine) || !isFree(price) || isOnlyFallback(model);
  return new Map(Object.entries(saved.prices ?? {}).filter(isKept));
}

/** The prices that come with the provider. With no choice there are none, so that the file stays as it is. */
function providerPrices(saved: SavedEngine, engine: SavedEngine, choices: Choices) {
  const { provider, backend, model } = choices;
  const row = PROVIDERS[provider ?? providerNameOf(engine)];
  if (provider && row?.prices) return Object.entries(row.prices.models);
  if (!row?.isFree || !(provider || backend || model)) return [];

  return modelsOf(engine)
    .filter((name) => !isSameServer(saved, engine) || !saved.prices?.[name])
    .map((name): [string, Price] => [name, FREE]);
}

/** `--price` is for the deep model, and for a fast one that has no price. */
function flagPrices(engine: SavedEngine, price: Price | undefined): [string, Price][] {
  if (!price) return [];

  const [model] = modelsOf(engine);
  if (!model) throw new Fault('usage', t`--price needs a model. Name one with --model.`);
  return [model, ...unpricedModels(engine)].map((name) => [name, price]);
}

/** The settings of `chooseEngine`, with their prices. */
export function pricedEngine(saved: SavedEngine, choices: Choices): SavedEngine {
  const engine = chooseEngine(saved, choices);
  const prices = keptPrices(saved, engine);
  // Setting the key anew puts the prices after the models in the file.
  delete engine.prices;

  function add(entries: [string, Price][]) {
    for (const [model, price] of entries) {
      if (!isFree(price) || !isPaidAsFallback(engine, model)) prices.set(model, price);
    }
    engine.prices = Object.fromEntries(prices);
  }

  add(providerPrices(saved, engine, choices));
  add(flagPrices(engine, choices.price));
  add(Object.entries(choices.prices ?? {}));

  if (prices.size === 0) delete engine.prices;
  return engine;
}

function priceLine(model: string, price: Price): string {
  if (isFree(price)) return t`${model} is free.`;
  return t`${model} costs ${dollars(price.input)} in and ${dollars(price.output)} out for a million tokens.`;
}

/** What each model is counted at, with the date of the prices that came from the table. */
export function describePrices(engine: SavedEngine, providerName: string): string[] {
  const provider = PROVIDERS[providerName];
  const priced = Object.entries(engine.prices ?? {}).filter(([model]) =>
    modelsOf(engine).includes(model),
  );
  const lines = priced.map(([model, price]) => priceLine(model, price));

  if (provider?.prices) {
    const { models, date, page } = provider.prices;
    const listed = priced.filter(([model, price]) => isDeepStrictEqual(price, models[model]));
    const subject = listed.length < priced.length ? t`That of ${listed[0]?.[0]} is` : t`Prices are`;
    if (listed.length > 0) lines.push(t`${subject} as of ${date}, and may have changed.`);
    lines.push(t`Check engine.prices against ${page}`);
  }

  const unpriced = unpricedModels(engine);
  if (unpriced.length > 0 && isAtLocalAddress(engine) && !provider?.isFree) {
    lines.push(
      t`Assumed to be free, because the address is local: ${unpriced.join(t` and `)}.`,
      t`If a gateway such as LiteLLM passes the calls to a paid provider, that is wrong.`,
    );
    for (const model of unpriced.filter((name) => isPaidAsFallback(engine, name))) {
      lines.push(t`${model} cannot be written as free, because engine.fallback shares its price.`);
    }
  }
  return lines;
}
