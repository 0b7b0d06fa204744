// Learns from a prompt that a server refused or cut, so that the next try can succeed.

import type { Context } from '../kernel.ts';
import { codeOf, Fault } from '../lib/fault.ts';
import * as s from '../lib/schema.ts';
import { t } from '../lib/translate.ts';
import { type Caller, PROBE } from './call.ts';
import type { Facts } from './facts.ts';
import type { FittedPrompt } from './fit.ts';
import type { Measured } from './measured.ts';
import { createCutDetector, windowAfterRefusal } from './real-window.ts';
import { findRefusedLine, findRefusedWords } from './refusal-search.ts';
import type { RefusedText } from './refused-text.ts';
import { serverOf, type Target } from './routes.ts';
import type { BackendReply, Prompt } from './types.ts';

interface Sent<T> {
  target: Target;
  facts: Facts;
  prompt: Prompt<T>;
  fitted: FittedPrompt;
}

interface Sources {
  call: Caller;
  factsOf(target: Target): Promise<Facts>;
  measured: Measured;
  refusedText: RefusedText;
}

/** A filter does not always say that it is one, so the text may be the cause of each of these. */
const TEXT_REFUSALS = ['filtered', 'request', 'forbidden'];
const PROBE_SCHEMA = s.object({ ok: s.boolean() });
/** The lowest output limit that every provider accepts. */
const PROBE_TOKENS = 16;

export function createMending(ctx: Context, { call, factsOf, measured, refusedText }: Sources) {
  const { frame } = ctx.persona.locale.prompts;
  const windowAfterCut = createCutDetector(() => ctx.time.date());

  async function send({ target, prompt }: Sent<unknown>, text: string, schema: s.Schema) {
    if (ctx.time.stopping.aborted) throw new Fault('stopped', t`The life is stopping.`);

    const probe = { name: PROBE, tier: prompt.tier, fatigue: prompt.fatigue, schema, text };
    const fitted = { system: '', text: `${text}\n\n${frame.answer}`, maxTokens: PROBE_TOKENS };
    // A probe may be the first call to show the model's price or its thinking.
    return call(target, await factsOf(target), probe, fitted);
  }

  async function isRefused(sent: Sent<unknown>, text: string, schema: s.Schema = PROBE_SCHEMA) {
    try {
      await send(sent, text, schema);
      return false;
    } catch (error) {
      if (TEXT_REFUSALS.includes(codeOf(error))) return true;
      throw error;
    }
  }

  function learnWindow({ target }: Sent<unknown>, tokens: number) {
    measured.set(target, 'window', tokens);
    ctx.trace.write('window', { model: target.model, tokens });
  }

  function learnRefused({ target, prompt }: Sent<unknown>, text: string) {
    refusedText.add(target, text);
    ctx.trace.write('filtered', { model: target.model, prompt: prompt.name });
  }

  /** The last resort, for a filter that acts on the answer or on several lines together. */
  function withSubjectOnly<T>({ prompt, fitted }: Sent<T>, error: unknown): Prompt<T> {
    const { subject = '', material = {} } = prompt;
    const hasOthers = fitted.lines().some(({ tag }) => tag !== subject && tag !== 'system');
    const content = material[subject];
    if (codeOf(error) !== 'filtered' || !Array.isArray(content) || !hasOthers) throw error;

    return { ...prompt, material: { [subject]: content } };
  }

  async function afterTextRefusal<T>(sent: Sent<T>, error: unknown): Promise<Prompt<T>> {
    const { target, prompt, fitted } = sent;
    const probe = (text: string) => isRefused(sent, text);

    // If the task alone is refused, no quoted text is the cause.
    if (fitted.lines().length === 0 || (await isRefused(sent, fitted.task, prompt.schema)))
      throw error;

    const subjectLines = fitted.lines().filter(({ tag }) => tag === prompt.subject);
    const isList = Array.isArray(prompt.material?.[prompt.subject ?? '']);

    if (isList) {
      const item = await findRefusedLine(subjectLines, probe);
      if (item) {
        learnRefused(sent, item);
        return prompt;
      }
    } else if (
      subjectLines.length > 0 &&
      (await probe(subjectLines.map(({ text }) => text).join('\n')))
    ) {
      const cause = t`${serverOf(target)} refuses the text of this ${prompt.subject}.`;
      throw codeOf(error) === 'filtered' ? error : new Fault('filtered', cause);
    }

    const others = fitted.lines().filter(({ tag }) => tag !== prompt.subject);
    const line = await findRefusedLine(others, probe);
    if (!line) return withSubjectOnly(sent, error);

    learnRefused(sent, await findRefusedWords(line, probe));
    return prompt;
  }

  /** Resolves to the prompt to try next. Rejects if no other try can help. */
  async function afterRefusal<T>(sent: Sent<T>, error: unknown): Promise<Prompt<T>> {
    const code = codeOf(error);
    if (TEXT_REFUSALS.includes(code)) return afterTextRefusal(sent, error);

    const window =
      code === 'context' && (await windowAfterRefusal(sent.target, sent.fitted, error));
    if (!window) throw error;

    learnWindow(sent, window);
    return sent.prompt;
  }

  /** Whether the server answered without having seen the whole prompt. Its window is then learned. */
  async function wasCut(sent: Sent<unknown>, reply: BackendReply): Promise<boolean> {
    if (!sent.target.backend.mayCutPrompts) return false;

    const countOf = (text: string) =>
      send(sent, text, PROBE_SCHEMA).then(
        (probed) => probed.reply.input,
        () => undefined,
      );

    const window = await windowAfterCut(sent.target, sent.fitted, reply, countOf);
    if (!window || window >= sent.facts.contextTokens) return false;

    learnWindow(sent, window);
    return true;
  }

  return { afterRefusal, wasCut };
}
