// The door to the model. It chooses the form of a prompt that the ceiling allows and a model that
// works, and has that model asked.

import type { Context } from '../kernel.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import { wellFormedJson } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import type { Price, Route } from '../runtime/config.ts';
import { createAsking } from './asking.ts';
import { type Facts, resolveFacts } from './facts.ts';
import { formsOf } from './fatigue.ts';
import { createServerClient, type ServerClient } from './http.ts';
import { hasImages, targetTakesImages } from './images.ts';
import { asQuotedLine } from './material.ts';
import { createMeasured } from './measured.ts';
import { createOutages } from './outages.ts';
import { costOfTokens, FREE } from './pricing.ts';
import { createRefusedText } from './refused-text.ts';
import { createPriceRecall } from './reported-price.ts';
import { createRoutes, type Target } from './routes.ts';
import { createTranscriber } from './transcription.ts';
import type { Backend, Prompt, Recording, Tier } from './types.ts';

export interface Engine extends ServerClient {
  backends: Registry<Backend>;
  /** Resolves to the validated answer. Rejects with a `Fault` whose `code` names the failure. */
  ask<T>(prompt: Prompt<T>): Promise<T>;
  /** Whether the model that this tier would call now takes pictures. True if its server does not tell. */
  takesImages(tier: Tier): Promise<boolean>;
  /** Resolves to the spoken words, or to "" for silence. Rejects as "no-transcription" if no server is set. */
  transcribe(recording: Recording): Promise<string>;
  /** False while this tier's model, and its fallback, are cooling down after a failure. */
  isReady(tier: Tier): boolean;
  /** The failure for which this tier is not ready. */
  outage(tier: Tier): Fault | undefined;
  /** The failure for which this tier's fallback has taken over. */
  fallbackCause(tier: Tier): Fault | undefined;
  /** Ends the wait after each failure that the owner may have repaired, such as a spent credit. */
  allowRetry(): void;
  /** Whether the provider in use is known to refuse this text. */
  refuses(text: string): boolean;
  /** The model that this tier calls, unless its fallback has taken over. */
  modelOf(tier: Tier): string;
  /** The cost of a typical call in USD. It is 0 until the model's price is known. */
  usualCost(tier: Tier): number;
  /** What must be set up before the backend can be called, as a sentence. */
  lacks(route?: Route): string | undefined;
  /** This tier's model, and then its fallback. */
  targetsOf(tier: Tier): Target[];
  factsOf(target: Target): Promise<Facts>;
  /** As `ask`, with no other model to take over. */
  askOnly<T>(target: Target, prompt: Prompt<T>): Promise<T>;
}

export interface EngineOptions {
  /** The flag that chose the backend, for error messages. Without it, the config file chose. */
  backendFlag?: string;
}

declare module '../kernel.ts' {
  interface Services {
    engine: Engine;
  }
  interface Events {
    /** Passes on a prompt before it is fitted. A listener may add to its text and material. */
    'engine/asking'(prompt: Prompt<unknown>): Prompt<unknown> | undefined;
  }
}

/** These failures say nothing about the backend, so they start no outage. */
const NOT_OUTAGES = ['invalid', 'filtered', 'budget', 'stopped', 'disk', 'no-images'];
/** The text of a prompt can cause these failures. */
const REFUSALS = ['request', 'forbidden', 'context'];

const USUAL_TOKENS = { fast: { input: 1500, output: 150 }, deep: { input: 4000, output: 400 } };

export const name = 'engine';
export const inject = ['config', 'persona', 'store', 'time', 'net', 'budget', 'trace', 'health'];

export function apply(ctx: Context, { backendFlag }: EngineOptions = {}) {
  const settings = ctx.config.engine;
  const backendsOf = createRegistry<Backend>(ctx, 'backend', { methods: ['call'] });
  const { modelOn, lackOf, targetsOf } = createRoutes(ctx, backendsOf(ctx), backendFlag);
  const outages = createOutages(ctx);
  const measured = createMeasured(ctx);
  const recallPrice = createPriceRecall(ctx, measured);
  const refusedText = createRefusedText(ctx);
  const askModel = createAsking(ctx, { measured, refusedText, factsOf });
  const prices = new Map<string, Price>(Object.entries(settings.prices));

  const lacks = (route: Route = settings) => lackOf(route);
  const modelOf = (tier: Tier) => modelOn(settings, tier);
  const readyTarget = (tier: Tier) => targetsOf(tier).find((one) => !outages.activeFault(one));

  async function factsOf(target: Target) {
    const resolve = () => resolveFacts(target, settings.prices, measured);
    let facts = await resolve();
    if (recallPrice(target, facts)) facts = await resolve();
    prices.set(target.model, facts.price);

    if (facts.warning) ctx.health.report(`listing ${target.model}`, facts.warning);
    return facts;
  }

  function outage(tier: Tier): Fault | undefined {
    const faults = targetsOf(tier).map((target) => outages.activeFault(target));
    return faults.every(Boolean) ? faults[0] : undefined;
  }

  async function takesImages(tier: Tier): Promise<boolean> {
    const target = readyTarget(tier) ?? targetsOf(tier)[0];
    return target !== undefined && targetTakesImages(target);
  }

  function fallbackCause(tier: Tier): Fault | undefined {
    const [first, fallback] = targetsOf(tier);
    return first && fallback && outages.lastFault(first);
  }

  function allowRetry() {
    for (const target of [...targetsOf('deep'), ...targetsOf('fast')]) outages.allowRetry(target);
  }

  async function askOnly<T>(target: Target, prompt: Prompt<T>): Promise<T> {
    const fault = outages.activeFault(target);
    if (fault) throw fault;
    if (hasImages(prompt) && !(await targetTakesImages(target))) {
      throw new Fault('no-images', t`${target.model} does not take pictures.`);
    }

    try {
      const answer = await askModel(target, prompt);
      outages.recordSuccess(target);
      return answer;
    } catch (error) {
      const code = codeOf(error);
      if (code === 'invalid') outages.recordSuccess(target);
      // The owner will be told to raise the window, so the next try must not start from this one.
      if (code === 'context') measured.forget(target, 'window');

      if (NOT_OUTAGES.includes(code) || (prompt.mayBeRefused && REFUSALS.includes(code)))
        throw error;
      throw outages.recordFailure(target, error);
    }
  }

  /** If every model is out, the failure is that of the first, which is the one to repair. */
  async function askWithFallback<T>(prompt: Prompt<T>): Promise<T> {
    const failures: unknown[] = [];

    for (const target of targetsOf(prompt.tier)) {
      try {
        return await askOnly(target, prompt);
      } catch (error) {
        if (error !== outages.activeFault(target)) throw error;
        failures.push(error);
      }
    }
    throw failures[0];
  }

  async function ask<T>(given: Prompt<T>): Promise<T> {
    const missing = lacks();
    if (missing) throw new Fault('setup', missing);

    const prompt = (await ctx.waterfall('engine/asking', given)) as Prompt<T>;
    const sendable = { ...prompt, schema: wellFormedJson(prompt.schema) };
    const needsFastVision = hasImages(prompt) && prompt.fatigue !== undefined;
    const mayUseFast = !outage('fast') && (!needsFastVision || (await takesImages('fast')));
    const forms = formsOf(sendable, mayUseFast);

    for (const form of forms.slice(0, -1)) {
      try {
        return await askWithFallback(form);
      } catch (error) {
        if (codeOf(error) !== 'budget') throw error;
      }
    }
    return askWithFallback(forms.at(-1) ?? sendable);
  }

  function usualCost(tier: Tier) {
    const { input, output } = USUAL_TOKENS[tier];
    const { model = modelOf(tier), route = settings } = readyTarget(tier) ?? {};
    return costOfTokens(prices.get(model) ?? FREE, Math.min(input, route.contextTokens), output);
  }

  function refuses(text: string): boolean {
    const target = readyTarget('deep');
    return Boolean(target && refusedText.testFor(target)?.(asQuotedLine(text)));
  }

  ctx.on('config/changed', (keys) => {
    if (!keys.includes('engine.prices')) return;

    for (const [model, price] of Object.entries(settings.prices)) prices.set(model, price);
    allowRetry();
  });

  const client = createServerClient(ctx);
  const transcribe = createTranscriber(ctx);

  ctx.provide('engine', (owner) => ({
    ...client,
    backends: backendsOf(owner),
    ask,
    askOnly,
    takesImages,
    transcribe,
    isReady: (tier) => !outage(tier),
    outage,
    fallbackCause,
    allowRetry,
    refuses,
    modelOf,
    usualCost,
    lacks,
    targetsOf,
    factsOf,
  }));
}
