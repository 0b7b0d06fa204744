// Gets a valid answer from one model. It fits the prompt to the window, mends what the server refuses,
// and asks once more if the answer is invalid.

import type { Context } from '../kernel.ts';
import { Fault } from '../lib/fault.ts';
import { extended } from '../lib/objects.ts';
import { t } from '../lib/translate.ts';
import { type Attempt, createCaller } from './call.ts';
import type { Facts } from './facts.ts';
import { fit } from './fit.ts';
import { asImageRefusal, hasImages, withRoomForImages } from './images.ts';
import type { Measured } from './measured.ts';
import { createMending } from './mending.ts';
import type { RefusedText } from './refused-text.ts';
import type { Target } from './routes.ts';
import type { Prompt } from './types.ts';

interface Sources {
  measured: Measured;
  refusedText: RefusedText;
  factsOf(target: Target): Promise<Facts>;
}

/** The largest share of the context window that is set aside for a model's reasoning. */
const REASONING_SHARE = 0.25;
/** An answer that was cut off, and must not be, is asked for again with this many times the room. */
const RETRY_ROOM_FACTOR = 3;
/** A prompt is mended and sent again at most this many times. */
const MAX_MENDINGS = 5;

const roomIn = ({ contextTokens, reasoningTokens }: Facts) =>
  contextTokens - Math.min(reasoningTokens, contextTokens * REASONING_SHARE);

export function createAsking(ctx: Context, { measured, refusedText, factsOf }: Sources) {
  const { frame } = ctx.persona.locale.prompts;
  const call = createCaller(ctx, measured);
  const mending = createMending(ctx, { call, factsOf, measured, refusedText });

  async function prepare(target: Target, prompt: Prompt<unknown>, complaint?: string) {
    if (ctx.time.stopping.aborted) throw new Fault('stopped', t`The life is stopping.`);

    const facts = await factsOf(target);
    const fitted = fit(prompt, roomIn(facts), frame, complaint, refusedText.testFor(target));
    return { facts, fitted };
  }

  /** Nothing is learned from a refusal, because it is not known how much of it is due to the pictures. */
  async function attemptWithImages<T>(target: Target, given: Prompt<T>, complaint?: string) {
    let prompt = given;

    for (;;) {
      const { facts, fitted } = await prepare(target, prompt, complaint);
      try {
        return { ...(await call(target, facts, prompt, fitted)), facts };
      } catch (error) {
        const shorter = prompt === given && withRoomForImages(prompt, fitted, error);
        if (!shorter) throw asImageRefusal(error, target);
        prompt = shorter;
      }
    }
  }

  async function attempt<T>(target: Target, given: Prompt<T>, complaint?: string) {
    if (hasImages(given)) return attemptWithImages(target, given, complaint);
    let prompt = given;

    for (let mendings = 0; ; mendings++) {
      const { facts, fitted } = await prepare(target, prompt, complaint);
      const sent = { target, facts, prompt, fitted };
      const mayMend = mendings < MAX_MENDINGS;

      let result: Attempt<T>;
      try {
        result = await call(target, facts, prompt, fitted);
      } catch (error) {
        if (!mayMend) throw error;
        prompt = await mending.afterRefusal(sent, error);
        continue;
      }
      if (!mayMend || !(await mending.wasCut(sent, result.reply)))
        return extended(result, { facts });
    }
  }

  /** An answer that was cut off by thinking, or that must not be cut, is not asked to be shorter. */
  async function retry<T>(target: Target, prompt: Prompt<T>, first: Attempt<T> & { facts: Facts }) {
    const { uncut, maxTokens = 0 } = prompt;
    if (!first.reply.truncated) return attempt(target, prompt, first.complaint);

    const facts = await factsOf(target);
    if (facts.reasoningTokens > first.facts.reasoningTokens) return attempt(target, prompt);

    return uncut && maxTokens > 0 && maxTokens < roomIn(facts) / 4
      ? attempt(target, { ...prompt, maxTokens: RETRY_ROOM_FACTOR * maxTokens })
      : attempt(target, prompt, first.complaint);
  }

  return async function askModel<T>(target: Target, prompt: Prompt<T>): Promise<T> {
    const first = await attempt(target, prompt);
    const last = first.complaint ? await retry(target, prompt, first) : first;
    if (!last.complaint) return last.value;

    const cause = t`${target.model} twice gave an unusable answer to "${prompt.name}"`;
    throw new Fault('invalid', `${cause}: ${last.complaint}`);
  };
}
