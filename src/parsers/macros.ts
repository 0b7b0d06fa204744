// Expands the macros of character cards, such as {{char}}, {{random:a,b}} and {{roll:d6}}.
import { hash } from '../lib/dice.ts';
import { sum } from '../lib/math.ts';

export interface MacroValues {
  char: string;
  user: string;
  /** A random number from 0 to 1. */
  roll(): number;
  /** {{pick}} makes the same choice as long as this stays the same. */
  chat: string;
}

/** It matches the innermost macros, so nested ones take several passes. */
const MACRO = /\{\{([^{}]*)\}\}/g;
const MAX_NESTING = 4;
const NAME_TAGS = /<(bot|char|user)>/gi;
const DICE = /^(?:(\d{0,2})d)?(\d{1,6})([+-]\d{1,6})?$/i;
/** These are for the chat app's own prompt, and for the author's comments. */
const IGNORED = /^(?:original$|\/\/|comment:|hidden_key:)/i;
/** These give another text at each use. */
const DRAWN = /^(random|pick|roll)(?:\s*::?|\s)(.*)$/is;

function choicesIn(list: string): string[] {
  const choices = list.includes('::') ? list.split('::') : list.split(/(?<!\\),/);
  return choices.map((choice) => choice.replaceAll('\\,', ',').trim());
}

/** Empty if the formula is not valid. */
function rolled(formula: string, roll: () => number): string {
  const [, count, sides = 0, bonus = 0] = DICE.exec(formula.replace(/\s/g, '')) ?? [];
  if (Number(sides) === 0) return '';

  const throws = Array.from({ length: Number(count || 1) }, () =>
    Math.floor(1 + roll() * Number(sides)),
  );
  return `${sum(throws) + Number(bonus)}`;
}

function replaceMacros(text: string, valueFor: (macro: string) => unknown): string {
  let result = text.replace(NAME_TAGS, '{{$1}}');

  for (let pass = 0; pass < MAX_NESTING && result.includes('{{'); pass++) {
    result = result.replace(MACRO, (whole, macro: string) => `${valueFor(macro.trim()) ?? whole}`);
  }
  return result;
}

function fixedValueOf(macro: string, names: Pick<MacroValues, 'char' | 'user'>) {
  if (/^(?:char|bot)$/i.test(macro)) return names.char;
  if (/^user$/i.test(macro)) return names.user;
  return IGNORED.test(macro) ? '' : undefined;
}

/** Expands the names and drops the comments. `unknown` gives the text for a macro that hh does not have. */
export function expandFixedMacros(
  text: string,
  names: Pick<MacroValues, 'char' | 'user'>,
  unknown: (macro: string) => string,
): string {
  return replaceMacros(
    text,
    (macro) => fixedValueOf(macro, names) ?? (DRAWN.test(macro) ? undefined : unknown(macro)),
  );
}

/** A macro that hh does not have stays as it is. */
export function expandMacros(text: string, values: MacroValues): string {
  let picks = 0;

  return replaceMacros(text, (macro) => {
    const [, name, argument = ''] = DRAWN.exec(macro) ?? [];
    if (!name) return fixedValueOf(macro, values);
    if (/roll/i.test(name)) return rolled(argument, values.roll);

    const choices = choicesIn(argument);
    const index = /pick/i.test(name)
      ? hash(`${values.chat} ${picks++} ${argument}`) % choices.length
      : Math.floor(values.roll() * choices.length);
    return choices[index];
  });
}
