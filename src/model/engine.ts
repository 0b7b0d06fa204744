// The door to the model. It fits a prompt to the window, reserves its worst case, calls the backend,
// books the cost and validates the answer. It retries once if the answer is invalid.
import type { Context } from '../kernel.ts';
import { withDeadline } from '../lib/deadline.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import { cut, didYouMean } from '../lib/text.ts';
import { SECOND } from '../lib/units.ts';
import { asText } from '../lib/validate.ts';
import type { Price } from '../runtime/config.ts';
import { parseAnswer, withoutReasoning } from './answer.ts';
import { createCallRecord } from './calls.ts';
import { fit } from './fit.ts';
import { createOutages } from './outages.ts';
import {
  costOfFailure,
  costOfReply,
  costOfTokens,
  FREE,
  resolveModelFacts,
  worstCaseCost,
} from './pricing.ts';
import { faultFromResponse } from './refusals.ts';
import type { Backend, BackendRequest, Prompt, Tier } from './types.ts';

export interface Engine {
  backends: Registry<Backend>;
  /** Resolves to the validated answer. Rejects with a `Fault` whose `code` names the failure. */
  ask<T>(prompt: Prompt<T>): Promise<T>;
  /** False while this tier's model is cooling down after a failure. */
  isReady(tier: Tier): boolean;
  /** The model that this tier calls. */
  modelOf(tier: Tier): string;
  /** The cost of a typical call in USD. It is 0 until the model's price is known. */
  usualCost(tier: Tier): number;
  /** What must be set up before the backend can be called, as a sentence. */
  lacks(): string | undefined;
  /** For backends: sends a POST with `json`, or else a GET, and turns a refusal into a `Fault`. */
  fetchJson(url: string, request?: { json?: unknown; key?: string }): Promise<unknown>;
}

export interface EngineOptions {
  /** The flag that chose the backend, for error messages. Without it, the config file chose. */
  backendFlag?: string;
}

declare module '../kernel.ts' {
  interface Services {
    engine: Engine;
  }
}

/** A backend may make a few requests, each with its own time-out. A call is abandoned after this many. */
const TIMEOUTS_PER_CALL = 4;

/** The largest share of the context window that is set aside for a model's reasoning. */
const REASONING_SHARE = 0.25;

/** An answer that was cut off, and must not be, is asked for again with this many times the room. */
const RETRY_ROOM_FACTOR = 3;

/** These failures say nothing about the backend, so they start no outage. */
const NOT_OUTAGES = ['invalid', 'budget', 'stopped', 'disk'];
/** The text of a prompt can cause these failures. */
const REFUSALS = ['request', 'forbidden', 'context'];

const USUAL_TOKENS = { fast: { input: 1500, output: 150 }, deep: { input: 4000, output: 400 } };

export const name = 'engine';
export const inject = ['config', 'persona', 'store', 'time', 'net', 'budget', 'trace', 'health'];

export function apply(ctx: Context, { backendFlag }: EngineOptions = {}) {
  const { net, time } = ctx;
  const settings = ctx.config.engine;
  const { frame } = ctx.persona.locale.prompts;
  const backendsOf = createRegistry<Backend>(ctx, 'backend', { methods: ['call'] });
  const backends = backendsOf(ctx);
  const outages = createOutages(ctx);
  const record = createCallRecord(ctx);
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

    const where = backendFlag ?? `${ctx.config.paths.config}: "engine.backend"`;
    const known = backends.all().map((one) => one.name);
    const hint = didYouMean(settings.backend, known);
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

    const refusal = faultFromResponse(response, body, time.now(), net.scrub);
    if (refusal) throw refusal;
    if (body === undefined) {
      throw new Fault(
        'server',
        `${new URL(url).host} did not answer in JSON. Check engine.baseUrl.`,
      );
    }
    return body;
  }

  function send(backend: Backend, request: BackendRequest) {
    const pending = backend.call(request);
    const deadline = settings.timeoutSeconds * SECOND * TIMEOUTS_PER_CALL;
    return backend.hasNoTimeout ? pending : withDeadline(deadline, 'the backend', pending);
  }

  /** Makes one call. It is written to the ledger before it is sent, and again after it ends. */
  async function call<T>(
    backend: Backend,
    price: Price,
    request: BackendRequest,
    prompt: Prompt<T>,
  ) {
    const worst = worstCaseCost(price, request);
    const book = ctx.budget.reserve({ prompt: request.name, model: request.model }, worst);

    const { name, model, system, text, schema } = request;
    const sent = { at: time.iso(), prompt: name, model, system, text, schema };

    let given: Awaited<ReturnType<Backend['call']>>;
    try {
      given = await time.working(send(backend, request));
    } catch (error) {
      book({ usd: costOfFailure(error) ?? worst, outcome: codeOf(error) });
      record({ ...sent, failure: messageOf(error) });
      throw error;
    }

    const reply =
      typeof given === 'string' ? { text: given } : { ...given, text: asText(given?.text) };
    const answer = parseAnswer(prompt, reply);
    const [complaint] = answer.errors;
    const usd = costOfReply(price, reply) ?? worst;
    book({ usd, input: reply.input, output: reply.output, outcome: complaint ? 'invalid' : 'ok' });
    record({ ...sent, answer: reply.text, failure: complaint });

    if (complaint) {
      ctx.trace.write('invalid', {
        prompt: request.name,
        complaint,
        reply: answer.hasLeaked ? undefined : cut(net.scrub(withoutReasoning(reply.text)), 300),
      });
    }
    return { value: answer.value, complaint, wasCutOff: Boolean(complaint && reply.truncated) };
  }

  async function askModel<T>(backend: Backend, model: string, prompt: Prompt<T>): Promise<T> {
    const { price, reasoningTokens } = await resolveModelFacts(backend, model, settings);
    const { contextTokens } = settings;
    const room = contextTokens - Math.min(reasoningTokens, contextTokens * REASONING_SHARE);
    prices.set(model, price);

    function attempt(given: Prompt<T>, complaint?: string) {
      if (time.stopping.aborted) throw new Fault('stopped', 'The life is stopping.');

      const { system, text, maxTokens } = fit(given, room, frame, complaint);
      const { name, tier, schema } = prompt;
      const request = {
        name,
        tier,
        model,
        // A key may have reached the material by a plugin or a persona file.
        system: net.scrubProse?.(system) ?? system,
        text: net.scrubProse?.(text) ?? text,
        schema,
        contextTokens,
        maxTokens: maxTokens + reasoningTokens,
      };
      return call(backend, price, request, prompt);
    }

    /** An answer that must not be cut gets more room, and is not asked to be shorter. */
    function retry({ complaint, wasCutOff }: Awaited<ReturnType<typeof attempt>>) {
      const { uncut, maxTokens = 0 } = prompt;
      const getsMoreRoom = wasCutOff && uncut && maxTokens > 0 && maxTokens < room / 4;
      return getsMoreRoom
        ? attempt({ ...prompt, maxTokens: RETRY_ROOM_FACTOR * maxTokens })
        : attempt(prompt, complaint);
    }

    const first = await attempt(prompt);
    const last = first.complaint ? await retry(first) : first;
    outages.recordSuccess(model);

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
    const outage = outages.activeFault(model);
    if (outage) throw outage;

    try {
      return await askModel(backend, model, prompt);
    } catch (error) {
      if (NOT_OUTAGES.includes(codeOf(error))) throw error;
      if (prompt.mayBeRefused && REFUSALS.includes(codeOf(error))) throw error;
      throw outages.recordFailure(model, error);
    }
  }

  function usualCost(tier: Tier) {
    const { input, output } = USUAL_TOKENS[tier];
    return costOfTokens(
      prices.get(modelOf(tier)) ?? FREE,
      Math.min(input, settings.contextTokens),
      output,
    );
  }

  const isReady = (tier: Tier) => !outages.activeFault(modelOf(tier));

  ctx.provide('engine', (owner) => ({
    backends: backendsOf(owner),
    ask,
    isReady,
    modelOf,
    usualCost,
    lacks,
    fetchJson,
  }));
}
