// Finds the script that a text is written in.
import { withoutQuotations, withoutUrls } from './text.ts';

/** Each match counts as one word. Two characters of a script without spaces are about one word. */
const WORDS = {
  Latin: /\p{sc=Latin}+(?:['’]\p{sc=Latin}+)?/gu,
  Han: /\p{sc=Han}{1,2}/gu,
  Japanese: /[\p{sc=Hiragana}\p{sc=Katakana}]{1,2}/gu,
  Hangul: /\p{sc=Hangul}+/gu,
  Cyrillic: /\p{sc=Cyrillic}+/gu,
  Greek: /\p{sc=Greek}{2,}/gu,
  Arabic: /\p{sc=Arabic}+/gu,
  Hebrew: /\p{sc=Hebrew}+/gu,
  Devanagari: /\p{sc=Devanagari}+/gu,
  Thai: /\p{sc=Thai}{1,4}/gu,
};

export type Script = keyof typeof WORDS;

/** The main script has at least this share of the words. */
const MIN_SHARE = 0.7;
/** People write "ok" and names in Latin letters in every language, so fewer words prove nothing. */
const MIN_LATIN_WORDS = 3;

/** Undefined if the text is mixed or too short. Addresses and quotations do not count. */
export function scriptOf(text: string): Script | undefined {
  const own = withoutQuotations(withoutUrls(text));
  const counts = new Map<Script, number>();
  let total = 0;

  for (const [script, word] of Object.entries(WORDS)) {
    const count = own.match(word)?.length ?? 0;
    counts.set(script as Script, count);
    total += count;
  }

  // Japanese is written with Han characters too.
  const han = counts.get('Han') ?? 0;
  const kana = counts.get('Japanese') ?? 0;
  if (kana > han / 4) counts.set('Japanese', kana + han).set('Han', 0);

  const [script, count = 0] = [...counts].find(([, one]) => one > MIN_SHARE * total) ?? [];
  return script === 'Latin' && count < MIN_LATIN_WORDS ? undefined : script;
}
