// Finds the keys of lorebook entries in a text. A key is a word, a phrase, or a /pattern/.
import { createContext, Script } from 'node:vm';
import type { LoreEntry } from '../../parsers/lorebook.ts';

/** One entry, and the text in which its keys are looked for. */
export type Search = [entry: LoreEntry, text: string];

/** For all the patterns of one pass together. */
const TIME_LIMIT_MS = 100;
const PATTERN_KEY = /^\/(.+)\/([gimsuy]*)$/s;
/** These are matched anywhere in the text: phrases, and scripts with no spaces between words. */
const NOT_A_WORD = /[\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

function patternOf(key: string): RegExp | undefined {
  const [, source, flags] = PATTERN_KEY.exec(key) ?? [];
  try {
    return source ? new RegExp(source, flags) : undefined;
  } catch {
    return undefined;
  }
}

function hasWords({ isCaseSensitive, isWholeWords }: LoreEntry, key: string, text: string) {
  const [wanted, within] = isCaseSensitive ? [key, text] : [key.toLowerCase(), text.toLowerCase()];
  if (!isWholeWords || NOT_A_WORD.test(key)) return within.includes(wanted);

  for (let at = within.indexOf(wanted); at >= 0; at = within.indexOf(wanted, at + 1)) {
    if (!/\w/.test(within.charAt(at - 1) + within.charAt(at + wanted.length))) return true;
  }
  return false;
}

/** `onSlow` gets a pattern that was stopped. It is not tried again. */
export function createKeyFinder(onSlow: (key: string) => void) {
  const slowKeys = new Set<string>();

  /** The patterns of each entry that match. Those that are left when the time is up do not. */
  function matchingPatterns(searches: readonly Search[]) {
    const tests = searches.flatMap(([entry, text]) =>
      [...entry.keys, ...entry.secondaryKeys].flatMap((key) => {
        const pattern = slowKeys.has(key) ? undefined : patternOf(key);
        return pattern ? { entry, key, matches: () => pattern.test(text) } : [];
      }),
    );
    const results: boolean[] = [];
    if (tests.length === 0) return [];

    try {
      const run = () => tests.map(({ matches }) => results.push(matches()));
      new Script('run()').runInContext(createContext({ run }), { timeout: TIME_LIMIT_MS });
    } catch {
      const { key = '' } = tests[results.length] ?? {};
      slowKeys.add(key);
      onSlow(key);
    }
    return tests.filter((_, index) => results[index]);
  }

  /** The entries whose keys are found. */
  return function triggered(searches: readonly Search[]): LoreEntry[] {
    const matching = matchingPatterns(searches);

    return searches.flatMap(([entry, text]) => {
      const isFound = (key: string) =>
        patternOf(key)
          ? matching.some((test) => test.entry === entry && test.key === key)
          : hasWords(entry, key, text);
      if (!entry.keys.some(isFound)) return [];

      const { secondaryKeys, logic } = entry;
      const found = secondaryKeys.filter(isFound).length;
      const all = secondaryKeys.length;
      const holds = {
        any: found > 0,
        'not-all': found < all,
        none: found === 0,
        all: found === all,
      };
      return all === 0 || holds[logic] ? entry : [];
    });
  };
}
