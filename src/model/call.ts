// Makes one call to a model. It is written to the ledger before it is sent, and again after it ends.

import type { Context } from '../kernel.ts';
import { withDeadline } from '../lib/deadline.ts';
import { codeOf, messageOf } from '../lib/fault.ts';
import { extended } from '../lib/objects.ts';
import { countTokens, cut, wellFormed } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { SECOND } from '../lib/units.ts';
import { asNonNegative, asText } from '../lib/validate.ts';
import { parseAnswer, withoutReasoning } from './answer.ts';
import { createCallRecord } from './calls.ts';
import { type Facts, learnPrice, learnThinking } from './facts.ts';
import { hasImages } from './images.ts';
import type { Measured } from './measured.ts';
import { costOfFailure, costOfUsage, worstCaseCost } from './pricing.ts';
import { createPromptCache } from './prompt-cache.ts';
import { refusalFault } from './refusals.ts';
import { serverOf, type Target } from './routes.ts';
import type { Backend, BackendReply, BackendRequest, Prompt } from './types.ts';

/** A prompt's text as it is sent, and the room for its answer. */
export interface Fitted {
  system: string;
  text: string;
  maxTokens: number;
}

export interface Attempt<T> {
  value: T;
  /** Why the answer cannot be used. */
  complaint?: string;
  reply: BackendReply;
}

/** The name of a call whose answer is not read. It only shows whether the server takes a text. */
export const PROBE = 'probe';

/** A backend may make a few requests, each with its own time-out. A call is abandoned after this many. */
const TIMEOUTS_PER_CALL = 4;
/** Servers refuse a request for much more output than this. */
const MAX_THINKING_TOKENS = 16_000;

export type Caller = ReturnType<typeof createCaller>;

export function createCaller(ctx: Context, measured: Measured) {
  const { net, time } = ctx;
  const record = createCallRecord(ctx);
  const stableLength = createPromptCache(time.now);

  /** A key may have reached the material by a plugin or a persona file. */
  const sendable = (text: string) => wellFormed(net.scrubProse?.(text) ?? text);

  function requestFor(target: Target, facts: Facts, prompt: Prompt<unknown>, fitted: Fitted) {
    const { route, model } = target;
    // A window below the configured one is the real one, which the thinking has to fit in too.
    const isWindowKnown = facts.contextTokens < route.contextTokens;
    const thinkingLimit = isWindowKnown ? Math.floor(facts.contextTokens / 4) : MAX_THINKING_TOKENS;

    const request: BackendRequest = {
      name: prompt.name,
      tier: prompt.tier,
      model,
      route,
      system: sendable(fitted.system),
      text: sendable(fitted.text),
      ...(hasImages(prompt) && { images: prompt.images }),
      schema: prompt.schema,
      contextTokens: facts.contextTokens,
      maxTokens: fitted.maxTokens + Math.min(facts.reasoningTokens, thinkingLimit),
    };
    request.stableLength = stableLength(request);
    return request;
  }

  async function send(backend: Backend, request: BackendRequest): Promise<BackendReply> {
    const deadline = ctx.config.engine.timeoutSeconds * SECOND * TIMEOUTS_PER_CALL;
    const pending = backend.call(request);

    const given = await time.working(
      backend.hasNoTimeout ? pending : withDeadline(deadline, t`the backend`, pending),
    );
    return typeof given === 'string' ? { text: given } : { ...given, text: asText(given?.text) };
  }

  function traceInvalid(name: string, complaint: string, text?: string) {
    const reply = text === undefined ? undefined : cut(net.scrub(withoutReasoning(text)), 300);
    ctx.trace.write('invalid', { prompt: name, complaint, reply });
  }

  return async function call<T>(
    target: Target,
    facts: Facts,
    prompt: Prompt<T>,
    fitted: Fitted,
  ): Promise<Attempt<T>> {
    const request = requestFor(target, facts, prompt, fitted);
    const { name, model, system, text, schema } = request;
    const images = request.images?.length;
    const sent = { at: time.iso(), prompt: name, model, system, text, images, schema };

    // Some servers do not hold thinking to `maxTokens`, so all of it is reserved.
    const worst = worstCaseCost(facts.price, request, fitted.maxTokens + facts.reasoningTokens);
    const book = ctx.budget.reserve({ prompt: name, model }, worst, prompt.fatigue?.keep);

    let reply: BackendReply;
    try {
      reply = await send(target.backend, request);
    } catch (error) {
      book({ usd: costOfFailure(error) ?? worst, outcome: codeOf(error) });
      record({ ...sent, failure: messageOf(error) });
      throw error;
    }

    const { input, output, refusal } = reply;
    const answer = parseAnswer(prompt, reply);
    const complaint = name === PROBE ? undefined : answer.errors[0];
    const usd = asNonNegative(reply.usd) ?? costOfUsage(facts.price, reply) ?? worst;
    const estimate = { input: countTokens(system + text), output: countTokens(reply.text) };

    book({ usd, input, output, outcome: refusal?.kind ?? (complaint ? 'invalid' : 'ok') });
    record(extended(sent, { answer: reply.text, failure: refusal?.reason ?? complaint }));
    learnThinking(target, reply, measured);
    // A picture may have a fee of its own, or tokens that are not counted.
    if (!images) learnPrice(target, facts, reply, estimate, measured);

    if (refusal) {
      const errorText = net.scrub(refusal.reason);
      throw refusalFault({ server: serverOf(target), kind: refusal.kind, errorText });
    }
    if (complaint) traceInvalid(name, complaint, answer.hasLeaked ? undefined : reply.text);
    return { value: answer.value, complaint, reply };
  };
}
