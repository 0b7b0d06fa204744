// Has the model say something, and holds it to the rules. A failed check gets one rewrite.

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
  /** What it is answering. Empty when it speaks unprompted. */
  heard: string;
  /** What it has lately said to this listener, oldest first. */
  before: readonly string[];
}

export interface Rule {
  name: string;
  /** What the prompt says, in the first person. */
  line?: string;
  /** Whether the speech breaks the rule. */
  broken?(speech: Speech): boolean | undefined;
  /** What to answer instead, if no draft keeps the rule. */
  instead?: string;
}

export interface Occasion<T> extends Omit<Prompt<T>, 'tier' | 'system'>, Omit<Speech, 'text'> {
  /** The field of the answer that will be heard. It may be empty only if `holdsBack` is so. */
  spoken(answer: T): string;
  holdsBack?(answer: T): boolean;
}

/** `broken` names the rules that even the rewrite breaks, and `sound` is it less the sentences at fault. */
export type Speak = <T>(
  occasion: Occasion<T>,
) => Promise<{ answer: T; broken: string[]; sound: string }>;

const AGAIN = {
  en: 'My draft went against how I talk, so I say it afresh. It broke these:',
  zh: '我的草稿不像我说的话，重说一遍。它犯了这几条：',
};

/** No rule can be switched off to let this one through. */
const SILENCE: Rule = { name: 'silence', broken: ({ text }) => !saysSomething(text) };

export function createSpeaker(
  ctx: Context,
  rules: Registry<Rule>,
  identity: (listener: Audience) => Promise<string>,
): Speak {
  const { join } = ctx.persona.words;

  /** A check that throws could have refused, and so it has. */
  function breaks(rule: Rule, speech: Speech): boolean {
    try {
      return Boolean(rule.broken?.(speech));
    } catch (error) {
      const subject = `${ctx.config.blame(rules.ownerOf(rule.name))}: the rule "${rule.name}"`;
      ctx.health.report(`rule ${rule.name}`, `${subject} failed: ${messageOf(error)}`);
      return true;
    }
  }

  return async function speak(occasion) {
    const { to, heard, before, spoken, holdsBack, ...rest } = occasion;
    const prompt = { ...rest, tier: 'deep' as const, system: await identity(to) };

    async function attempt(changes: Partial<Pick<typeof prompt, 'text' | 'material'>> = {}) {
      const answer = await ctx.engine.ask({ ...prompt, ...changes });
      const speech = { text: spoken(answer), to, heard, before };
      const checked = holdsBack?.(answer) ? [] : [SILENCE, ...rules.all()];
      return { answer, faults: checked.filter((rule) => breaks(rule, speech)) };
    }

    async function rewrite(first: Awaited<ReturnType<typeof attempt>>) {
      const lines = first.faults.flatMap(({ line }) => (line ? `- ${line}` : []));
      try {
        const second = await attempt({
          text: [prompt.text, ctx.persona.pick(AGAIN), ...lines].join('\n'),
          material: { draft: spoken(first.answer), ...prompt.material },
        });
        const isWorse =
          second.faults.includes(SILENCE) || second.faults.length > first.faults.length;
        return isWorse && !first.faults.includes(SILENCE) ? first : second;
      } catch (error) {
        if (codeOf(error) === 'stopped') throw error;
        return first;
      }
    }

    const first = await attempt();
    const { answer, faults } = first.faults.length > 0 ? await rewrite(first) : first;

    if (faults.includes(SILENCE)) throw new Fault('invalid', 'The model twice said nothing.');

    const keepsRules = (text: string) =>
      !faults.some((rule) => breaks(rule, { text, to, heard, before }));
    const kept: string[] = [];
    for (const sentence of faults.length > 0 ? sentences(spoken(answer)) : [spoken(answer)]) {
      if (keepsRules(join([...kept, sentence]))) kept.push(sentence);
    }

    const instead = faults.find((rule) => rule.instead)?.instead;
    const sound = instead ?? (saysSomething(join(kept)) ? join(kept) : spoken(answer));
    return { answer, broken: faults.map((rule) => rule.name), sound };
  };
}
