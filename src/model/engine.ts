// The door to the model. It fits a prompt, reserves its worst case, calls, books the cost,
// validates the answer, and tries once more if the answer will not do.

import type { Context } from '../kernel.ts';
import { withDeadline } from '../lib/deadline.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import { cut, didYouMean } from '../lib/text.ts';
import { SECOND } from '../lib/units.ts';
import { asText } from '../lib/validate.ts';
import type { Price } from '../runtime/config.ts';
import { readAnswer, withoutReasoning } from './answer.ts';
import { FRAME, fit } from './fit.ts';
import { createOutages } from './outages.ts';
import { costOfFailure, costOfReply, FREE, factsOf, priceOf, worstCase } from './pricing.ts';
import { refusalIn } from './refusals.ts';
import type { Backend, BackendRequest, Prompt, Tier } from './types.ts';

export interface Engine {
  backends: Registry<Backend>;
  /** The validated answer. Rejects with a fault whose `code` tells what went wrong. */
  ask<T>(prompt: Prompt<T>): Promise<T>;
  /** Whether this tier may be called now, or is resting after a failure. */
  isReady(tier: Tier): boolean;
  /** The model that this tier calls. */
  modelOf(tier: Tier): string;
  /** What a usual call costs, as far as is known yet. */
  usualCost(tier: Tier): number;
  /** What must be set up before it can think, as a sentence. */
  lacks(): string | undefined;
  /** For backends: posts JSON, or gets it when there is none, and turns a refusal into a fault. */
  fetchJson(url: string, request?: { json?: unknown; key?: string }): Promise<unknown>;
}

declare module '../kernel.ts' {
  interface Services {
    engine: Engine;
  }
}

/** A backend keeps its own time-out, and may try a few ways. This many is for one that does not. */
const CALL_DEADLINES = 4;

/** Reasoning fills the window too, but the prompt gives up no more of it than this. */
const REASONING_SHARE = 0.25;

const REFUSALS = ['request', 'forbidden', 'context'];

const USUAL_TOKENS = { fast: { input: 1500, output: 150 }, deep: { input: 4000, output: 400 } };

export const name = 'engine';
export const inject = ['config', 'persona', 'time', 'net', 'budget', 'trace', 'health'];

export function apply(ctx: Context) {
  const { net, time } = ctx;
  const settings = ctx.config.engine;
  const frame = ctx.persona.pick(FRAME);
  const registry = createRegistry<Backend>(ctx, 'backend', { methods: ['call'] });
  const backends = registry(ctx);
  const outages = createOutages(ctx);
  const prices = new Map<string, Price>(Object.entries(settings.prices));

  function modelOf(tier: Tier): string {
    const backend = backends.get(settings.backend);
    return (
      settings[tier] ??
      backend?.models?.[tier] ??
      settings.deep ??
      settings.fast ??
      settings.backend
    );
  }

  function lacks() {
    const backend = backends.get(settings.backend);
    if (backend) return backend.lacks?.();

    const where = time.simulated ? '--backend' : `${ctx.config.paths.config}: "engine.backend"`;
    const hint = didYouMean(
      settings.backend,
      backends.all().map((known) => known.name),
    );
    return `${where} is "${settings.backend}", which no plugin defines.${hint}`;
  }

  async function fetchJson(url: string, { json, key }: { json?: unknown; key?: string } = {}) {
    const headers: Record<string, string> = key ? { authorization: `Bearer ${key}` } : {};
    const response = await net.request(url, {
      json,
      headers,
      timeoutMs: settings.timeoutSeconds * SECOND,
    });
    const body = response.json();

    const refusal = refusalIn(response, body, time.now(), net.scrub);
    if (refusal) throw refusal;
    if (body === undefined) {
      throw new Fault(
        'server',
        `${new URL(url).host} did not answer in JSON. Check engine.baseUrl.`,
      );
    }
    return body;
  }

  /** One call, on the books before it is sent and after it ends. */
  async function call<T>(
    backend: Backend,
    price: Price,
    request: BackendRequest,
    prompt: Prompt<T>,
  ) {
    const worst = worstCase(price, request);
    const book = ctx.budget.reserve({ prompt: request.name, model: request.model }, worst);

    let given: Awaited<ReturnType<Backend['call']>>;
    try {
      const deadline = settings.timeoutSeconds * SECOND * CALL_DEADLINES;
      given = await time.working(withDeadline(deadline, 'the backend', backend.call(request)));
    } catch (error) {
      book({ usd: costOfFailure(error) ?? worst, outcome: codeOf(error) });
      throw error;
    }

    const reply =
      typeof given === 'string' ? { text: given } : { ...given, text: asText(given?.text) };
    const answer = readAnswer(prompt.schema, reply);
    const [complaint] = answer.errors;
    const usd = costOfReply(price, reply) ?? worst;
    book({ usd, input: reply.input, output: reply.output, outcome: complaint ? 'invalid' : 'ok' });

    if (complaint) {
      ctx.trace.write('invalid', {
        prompt: request.name,
        complaint,
        reply: answer.hasLeaked ? undefined : cut(net.scrub(withoutReasoning(reply.text)), 300),
      });
    }
    return { value: answer.value, complaint };
  }

  async function askModel<T>(backend: Backend, model: string, prompt: Prompt<T>): Promise<T> {
    const { price, reasoningTokens } = await factsOf(backend, model, settings);
    const { contextTokens } = settings;
    const room = contextTokens - Math.min(reasoningTokens, contextTokens * REASONING_SHARE);
    prices.set(model, price);

    function attempt(complaint?: string) {
      if (time.stopping.aborted) throw new Fault('stopped', 'The life is stopping.');

      const { system, text, maxTokens } = fit(prompt, room, frame, complaint);
      const { name, tier, schema } = prompt;
      const request = {
        name,
        tier,
        model,
        system,
        text,
        schema,
        contextTokens,
        maxTokens: maxTokens + reasoningTokens,
      };
      return call(backend, price, request, prompt);
    }

    const first = await attempt();
    const last = first.complaint ? await attempt(first.complaint) : first;
    outages.worked(model);

    if (last.complaint) {
      throw new Fault(
        'invalid',
        `${model} twice gave an unusable answer to "${prompt.name}": ${last.complaint}`,
      );
    }
    return last.value;
  }

  async function ask<T>(prompt: Prompt<T>): Promise<T> {
    const backend = backends.get(settings.backend);
    const missing = lacks();
    if (!backend || missing) throw new Fault('setup', `${missing}`);

    const model = modelOf(prompt.tier);
    const outage = outages.of(model);
    if (outage) throw outage;

    try {
      return await askModel(backend, model, prompt);
    } catch (error) {
      if (['invalid', 'budget', 'stopped', 'disk'].includes(codeOf(error))) throw error;
      if (prompt.mayBeRefused && REFUSALS.includes(codeOf(error))) throw error;
      throw outages.failed(model, error);
    }
  }

  function usualCost(tier: Tier) {
    const { input, output } = USUAL_TOKENS[tier];
    return priceOf(
      prices.get(modelOf(tier)) ?? FREE,
      Math.min(input, settings.contextTokens),
      output,
    );
  }

  const isReady = (tier: Tier) => !outages.of(modelOf(tier));

  ctx.provide('engine', (owner) => ({
    backends: registry(owner),
    ask,
    isReady,
    modelOf,
    usualCost,
    lacks,
    fetchJson,
  }));
}
