// Brings the forms of an English word together, by Porter's rules and a table of irregular ones.

/** Each plain form, then its others. Those that are also common words (left, rose) are absent. */
const IRREGULAR = tableOf(`
  become became, begin began begun, break broke broken, bring brought, build built, buy bought,
  catch caught, child children, choose chose chosen, come came, die died dying, dig dug,
  draw drew drawn, drink drank drunk, drive drove driven, eat ate eaten, fall fell fallen, feed fed,
  feel felt, fight fought, find found, fly flew flown flies, foot feet, forget forgot forgotten,
  freeze froze frozen, get got gotten, give gave given, go went gone goes, grow grew grown,
  hang hung, hear heard, hide hid hidden, hold held, keep kept, knife knives, know knew known,
  lead led, learn learnt, lend lent, lose lost, make made, man men, mean meant, meet met,
  mouse mice, pay paid, person people, ride rode ridden, run ran, say said, see saw seen,
  seek sought, sell sold, send sent, shelf shelves, shoot shot, show shown, sing sang sung, sit sat,
  sleep slept, speak spoke spoken, spend spent, stand stood, steal stole stolen, swim swam swum,
  take took taken, teach taught, tell told, think thought, throw threw thrown, tooth teeth,
  understand understood, wake woke woken, wear wore worn, wife wives, win won, wolf wolves,
  woman women, write wrote written`);

/** Each shorter ending, then the endings that give way to it. */
const DOUBLE_ENDINGS = tableOf(`
  ate ational ation ator, tion tional, ence enci, ance anci, ize izer ization iser isation ise,
  ble bli biliti, al alli alism aliti, ent entli, e eli, ous ousli ousness, ive iveness iviti,
  ful fulness fulli, log logi`);
const SINGLE_ENDINGS = tableOf('ic icate iciti ical, al alize');
const [DOUBLE, SINGLE] = [endingIn(DOUBLE_ENDINGS), endingIn(SINGLE_ENDINGS)];
const LAST_ENDING =
  /(?:al|[ae]nce|er|ic|[ai]ble|ant|e?ment|ent|(?<=[st])ion|ou|ism|ate|iti|ous|ive|ize)$/;

function tableOf(rows: string): Map<string, string> {
  return new Map(
    rows.split(',').flatMap((row) => {
      const [plain = '', ...forms] = row.trim().split(/\s+/);
      return forms.map((form) => [form, plain] as const);
    }),
  );
}

function endingIn(table: Map<string, string>): RegExp {
  return new RegExp(`(?:${[...table.keys()].join('|')})$`);
}

/** The word with "V" for each vowel and "C" for each consonant. */
function shapeOf(word: string): string {
  return word.replace(/[aeiou]|(?<=[^aeiou])y/g, 'V').replace(/[^V]/g, 'C');
}

/** Porter's measure, which is roughly the number of syllables. */
const measure = (word: string) => shapeOf(word).split('VC').length - 1;

/** As in "hop", where a final "e" would make another word. */
const isShort = (word: string) =>
  measure(word) === 1 && shapeOf(word).endsWith('CVC') && !/[wxy]$/.test(word);

/** Replaces an ending if what stands before it has at least this measure. */
function shorten(word: string, ending: RegExp, least: number, table?: Map<string, string>) {
  return word.replace(ending, (found, start: number) =>
    measure(word.slice(0, start)) >= least ? (table?.get(found) ?? '') : found,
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
  const root = word.endsWith('e') && isShort(word.slice(0, -1)) ? word : shorten(word, /e$/, 1);
  return root.endsWith('ll') && measure(root) > 1 ? root.slice(0, -1) : root;
}

/** The stem of a word in lower-case ASCII letters. It need not be a word itself. */
export function stem(word: string): string {
  if (word.length < 3 || word === 'news') return word;

  let root = IRREGULAR.get(word) ?? word;
  root = root.replace(/(?<=ss|..i)es$|(?<=.[^su])s$/, '');
  root = withoutTense(root).replace(/(?<=.[^aeiou])y$/, 'i');
  root = shorten(root, DOUBLE, 1, DOUBLE_ENDINGS);
  root = shorten(root, SINGLE, 1, SINGLE_ENDINGS);
  root = shorten(root, /(?:ative|ful|ness)$/, 1);
  return withoutSilentEnd(shorten(root, LAST_ENDING, 2));
}
