// Asks the model for speech and checks it against the rules. A draft that fails gets one rewrite.
import type { Context } from '../kernel.ts';
import type { Audience } from '../lib/audience.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { saysSomething } from '../lib/leaks.ts';
import type { Registry } from '../lib/registry.ts';
import { sentences } from '../lib/text.ts';
import type { Prompt } from '../model/types.ts';

export interface Speech {
  text: string;
  to: Audience;
  /** The message that it answers. Empty if the agent speaks first. */
  heard: string;
  /** What the agent recently said to this listener, oldest first. */
  before: readonly string[];
}

export interface Rule {
  name: string;
  /** The rule's line in the identity, in the first person. */
  line?: string;
  /** Whether the speech breaks the rule. */
  broken?(speech: Speech): boolean | undefined;
  /** The text to send if the rewrite breaks the rule too. */
  instead?: string;
}

export interface SpeechRequest<T> extends Omit<Prompt<T>, 'tier' | 'system'>, Omit<Speech, 'text'> {
  /** The field of the answer that the listener will read. It may be empty only if `holdsBack` is true. */
  spoken(answer: T): string;
  /** Whether the answer chooses to say nothing. Such an answer is not checked. */
  holdsBack?(answer: T): boolean;
}

export interface Spoken<T> {
  answer: T;
  /** The names of the rules that the answer still breaks after the rewrite. */
  broken: string[];
  /** The spoken text, without the sentences that break those rules. */
  checkedText: string;
}

export type Speak = <T>(request: SpeechRequest<T>) => Promise<Spoken<T>>;

/** Rejects empty speech. It is not in the registry, so `disable` cannot switch it off. */
const NOT_EMPTY: Rule = { name: 'silence', broken: ({ text }) => !saysSomething(text) };

export function createSpeak(
  ctx: Context,
  rules: Registry<Rule>,
  identity: (listener: Audience) => Promise<string>,
): Speak {
  const { story, prompts } = ctx.persona.locale;

  /** A check that throws counts as broken, because it might have refused the speech. */
  function breaks(rule: Rule, speech: Speech): boolean {
    try {
      return Boolean(rule.broken?.(speech));
    } catch (error) {
      const cause = `the rule "${rule.name}" failed: ${messageOf(error)}`;
      ctx.health.reportPlugin(rules.ownerOf(rule.name), `rule ${rule.name}`, cause);
      return true;
    }
  }

  /** Keeps each sentence that can be added without breaking one of these rules. */
  function checkedTextOf(speech: Speech, broken: readonly Rule[]): string {
    const kept: string[] = [];

    for (const sentence of broken.length > 0 ? sentences(speech.text) : [speech.text]) {
      const text = story.join([...kept, sentence]);
      if (!broken.some((rule) => breaks(rule, { ...speech, text }))) kept.push(sentence);
    }

    const replacement = broken.find((rule) => rule.instead)?.instead;
    return replacement ?? (saysSomething(story.join(kept)) ? story.join(kept) : speech.text);
  }

  return async function speak(request) {
    const { to, heard, before, spoken, holdsBack, ...rest } = request;
    const prompt = { ...rest, tier: 'deep' as const, system: await identity(to) };

    async function draft(changes: Partial<Pick<typeof prompt, 'text' | 'material'>> = {}) {
      const answer = await ctx.engine.ask({ ...prompt, ...changes });
      const speech = { text: spoken(answer), to, heard, before };
      const checked = holdsBack?.(answer) ? [] : [NOT_EMPTY, ...rules.all()];
      return { answer, speech, broken: checked.filter((rule) => breaks(rule, speech)) };
    }

    /** Resolves to the better of the two drafts. */
    async function rewrite(first: Awaited<ReturnType<typeof draft>>) {
      const lines = first.broken.flatMap(({ line }) => (line ? `- ${line}` : []));
      try {
        const second = await draft({
          text: [prompt.text, prompts.rewrite.text, ...lines].join('\n'),
          material: { draft: first.speech.text, ...prompt.material },
        });
        const isWorse =
          second.broken.includes(NOT_EMPTY) || second.broken.length > first.broken.length;
        return isWorse && !first.broken.includes(NOT_EMPTY) ? first : second;
      } catch (error) {
        if (codeOf(error) === 'stopped') throw error;
        return first;
      }
    }

    const first = await draft();
    const { answer, speech, broken } = first.broken.length > 0 ? await rewrite(first) : first;
    if (broken.includes(NOT_EMPTY)) throw new Fault('invalid', 'The model twice said nothing.');

    return {
      answer,
      broken: broken.map((rule) => rule.name),
      checkedText: checkedTextOf(speech, broken),
    };
  };
}
