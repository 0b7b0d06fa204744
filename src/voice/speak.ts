// Asks the model for speech and checks it against the rules. Some broken rules get one rewrite. The
// text is never shortened.

import type { Context } from '../kernel.ts';
import type { Audience } from '../lib/audience.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { saysSomething } from '../lib/leaks.ts';
import type { Registry } from '../lib/registry.ts';
import { t } from '../lib/translate.ts';
import type { Prompt } from '../model/types.ts';

export interface Speech {
  text: string;
  to: Audience;
  /** The message that it answers. Empty if the agent speaks first. */
  heard: string;
  /** What the agent recently said to this listener, oldest first. */
  before: readonly string[];
  /** Words that may ask for another way of talking: the persona's, the owner's and the listener's. */
  instructions?: string;
}

export interface Rule {
  name: string;
  /** The rule's line in the identity, in the first person. */
  line?: string;
  /** Whether the speech breaks the rule. */
  broken?(speech: Speech): boolean | undefined;
  /** The text to send if the rewrite breaks the rule too. */
  instead?: string;
  /** An answer that breaks it is sent with no rewrite, and the next prompt mentions the slip. */
  isHabit?: boolean;
}

export interface SpeechRequest<T> extends Omit<Prompt<T>, 'tier' | 'system'>, Omit<Speech, 'text'> {
  /** The field of the answer that the listener will read. It may be empty only if `holdsBack` is true. */
  spoken(answer: T): string;
  /** Whether the answer chooses to say nothing. Such an answer is not checked. */
  holdsBack?(answer: T): boolean;
  /** Whether the answer stands above every rule, as one to a person in danger does. */
  isExempt?(answer: T): boolean;
  /** The listener expects it, so it is checked as an answer is, even if `heard` is empty. */
  isExpected?: boolean;
  /** The latest messages of both sides, oldest first, which trigger a lorebook. The default is the last two. */
  recent?: readonly string[];
}

export interface Spoken<T> {
  answer: T;
  /** The names of the rules that the answer breaks, after any rewrite. */
  broken: string[];
  /** The spoken text, or the `instead` of a rule that it breaks. */
  checkedText: string;
}

export type Speak = <T>(request: SpeechRequest<T>) => Promise<Spoken<T>>;

interface Sources {
  rules: Registry<Rule>;
  identityFor(
    listener: Audience,
    recent: readonly string[],
  ): Promise<{ text: string; characterBytes: number }>;
  /** What the persona and the owner have said on how to talk. */
  instructionsFor(listener: Audience): string;
}

/** Rejects empty speech. It is not in the registry, so `disable` cannot switch it off. */
const NOT_EMPTY: Rule = { name: 'silence', broken: ({ text }) => !saysSomething(text) };

/** A request's size limit allows for this much of a character. A longer one raises the limit. */
const USUAL_CHARACTER_BYTES = 5000;

export function createSpeak(ctx: Context, { rules, identityFor, instructionsFor }: Sources): Speak {
  const { prompts } = ctx.persona.locale;

  /** A check that throws counts as broken, because it might have refused the speech. */
  function breaks(rule: Rule, speech: Speech): boolean {
    try {
      return Boolean(rule.broken?.(speech));
    } catch (error) {
      const cause = t`the rule "${rule.name}" failed: ${messageOf(error)}`;
      ctx.health.reportPlugin(rules.ownerOf(rule.name), `rule ${rule.name}`, cause);
      return true;
    }
  }

  return async function speak(request) {
    const { to, heard, before, spoken, holdsBack, isExempt, isExpected, ...rest } = request;
    const { instructions: theirs = '', recent = [...before.slice(-1), heard], ...question } = rest;

    const identity = await identityFor(to, recent);
    const extraBytes = Math.max(0, identity.characterBytes - USUAL_CHARACTER_BYTES);
    const maxBytes = question.maxBytes && question.maxBytes + extraBytes;
    const prompt = { ...question, tier: 'deep' as const, system: identity.text, maxBytes };
    const instructions = [instructionsFor(to), theirs, heard].join('\n');
    const isAnswer = isExpected || heard !== '';

    async function draft(changes: Partial<Pick<typeof prompt, 'text' | 'material'>> = {}) {
      const answer = await ctx.engine.ask({ fatigue: ctx.energy.fatigue(), ...prompt, ...changes });
      const speech = { text: spoken(answer), to, heard, before, instructions };
      const checked = holdsBack?.(answer)
        ? []
        : [NOT_EMPTY, ...(isExempt?.(answer) ? [] : rules.all())];

      const broken = checked.filter((rule) => breaks(rule, speech));
      return { answer, speech, broken, serious: broken.filter((one) => !isAnswer || !one.isHabit) };
    }

    /** Resolves to the better of the two drafts. */
    async function rewrite(first: Awaited<ReturnType<typeof draft>>) {
      const wasEmpty = first.broken.includes(NOT_EMPTY);
      const lines = first.serious.flatMap(({ line }) => (line ? `- ${line}` : []));
      const task = wasEmpty ? [prompts.rewrite.empty] : [prompts.rewrite.text, ...lines];
      try {
        const second = await draft({
          text: [prompt.text, ...task].join('\n'),
          material: { draft: first.speech.text, ...prompt.material },
        });
        const isWorse =
          (isAnswer && !saysSomething(second.speech.text)) ||
          second.broken.includes(NOT_EMPTY) ||
          second.serious.length > first.serious.length;
        return isWorse && !wasEmpty ? first : second;
      } catch (error) {
        if (codeOf(error) === 'stopped' || wasEmpty) throw error;
        return first;
      }
    }

    const first = await draft();
    const { answer, speech, broken } = first.serious.length > 0 ? await rewrite(first) : first;
    if (broken.includes(NOT_EMPTY)) throw new Fault('invalid', t`The model twice said nothing.`);

    return {
      answer,
      broken: broken.map((rule) => rule.name),
      checkedText: broken.find((rule) => rule.instead)?.instead ?? speech.text,
    };
  };
}
