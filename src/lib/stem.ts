// Stems words with Porter's algorithm, after looking up the locales' irregular forms.
import { BUILT_IN_LOCALES } from '../locales/index.ts';

const BASE_FORMS = parseTable(
  BUILT_IN_LOCALES.flatMap(({ search }) => search.irregularForms ?? []).join(','),
);
const UNSTEMMED_WORDS = new Set(
  BUILT_IN_LOCALES.flatMap(({ search }) => search.unstemmedWords?.split(/\s+/) ?? []),
);

// The suffixes of Porter's steps 2 to 4. An entry is a replacement, then the suffixes it replaces.
const STEP_2_REPLACEMENTS = parseTable(`
  ate ational ation ator, tion tional, ence enci, ance anci, ize izer ization iser isation ise,
  ble bli biliti, al alli alism aliti, ent entli, e eli, ous ousli ousness, ive iveness iviti,
  ful fulness fulli, log logi`);
const STEP_3_REPLACEMENTS = parseTable('ic icate iciti ical, al alize');
const STEP_2_SUFFIX = suffixPattern(STEP_2_REPLACEMENTS);
const STEP_3_SUFFIX = suffixPattern(STEP_3_REPLACEMENTS);
const STEP_4_SUFFIX =
  /(?:al|[ae]nce|er|ic|[ai]ble|ant|e?ment|ent|(?<=[st])ion|ou|ism|ate|iti|ous|ive|ize)$/;

/** Maps the later words of each comma-separated entry to its first word. */
function parseTable(rows: string): Map<string, string> {
  return new Map(
    rows.split(',').flatMap((row) => {
      const [base = '', ...forms] = row.trim().split(/\s+/);
      return forms.map((form) => [form, base] as const);
    }),
  );
}

function suffixPattern(table: Map<string, string>): RegExp {
  return new RegExp(`(?:${[...table.keys()].join('|')})$`);
}

/** The word with "V" for each vowel and "C" for each consonant. */
function shapeOf(word: string): string {
  return word.replace(/[aeiou]|(?<=[^aeiou])y/g, 'V').replace(/[^V]/g, 'C');
}

/** Porter's measure, which is roughly the number of syllables. */
const measure = (word: string) => shapeOf(word).split('VC').length - 1;

/** Whether the word is one short syllable such as "hop", which a final "e" would change. */
const isShort = (word: string) =>
  measure(word) === 1 && shapeOf(word).endsWith('CVC') && !/[wxy]$/.test(word);

/** Replaces a suffix if the rest of the word has at least `minMeasure`. */
function replaceSuffix(
  word: string,
  suffix: RegExp,
  minMeasure: number,
  table?: Map<string, string>,
) {
  return word.replace(suffix, (found, start: number) =>
    measure(word.slice(0, start)) >= minMeasure ? (table?.get(found) ?? '') : found,
  );
}

function withoutTense(word: string): string {
  if (word.endsWith('eed')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;

  const root = word.replace(/(?:ed|ing)$/, '');
  if (root === word || !shapeOf(root).includes('V')) return word;
  if (/(?:at|bl|i[sz])$/.test(root) || isShort(root)) return `${root}e`;
  return root.replace(/(?<=..)([^aeioulsz])\1$/, '$1');
}

function withoutSilentEnd(word: string): string {
  const root =
    word.endsWith('e') && isShort(word.slice(0, -1)) ? word : replaceSuffix(word, /e$/, 1);
  return root.endsWith('ll') && measure(root) > 1 ? root.slice(0, -1) : root;
}

/** The stem of a word in lower-case ASCII letters. The stem may not be a real word. */
export function stem(word: string): string {
  if (word.length < 3 || UNSTEMMED_WORDS.has(word)) return word;

  let root = BASE_FORMS.get(word) ?? word;
  root = root.replace(/(?<=ss|..i)es$|(?<=.[^su])s$/, '');
  root = withoutTense(root).replace(/(?<=.[^aeiou])y$/, 'i');
  root = replaceSuffix(root, STEP_2_SUFFIX, 1, STEP_2_REPLACEMENTS);
  root = replaceSuffix(root, STEP_3_SUFFIX, 1, STEP_3_REPLACEMENTS);
  root = replaceSuffix(root, /(?:ative|ful|ness)$/, 1);
  return withoutSilentEnd(replaceSuffix(root, STEP_4_SUFFIX, 2));
}
