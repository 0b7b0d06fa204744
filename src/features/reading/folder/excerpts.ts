// Finds the passages of the owner's notes that a message of theirs is about.
import type { Context } from '../../../kernel.ts';
import { sum, top } from '../../../lib/math.ts';
import { selectPassages } from '../../../lib/passages.ts';
import { fold, termsOf } from '../../../lib/terms.ts';
import { oneLine, withoutUrls } from '../../../lib/text.ts';
import { followedFolders } from './queries.ts';
import { READ_NOTES, textFileOf } from './state.ts';

/** The texts of this many of the latest notes are searched, and of this many older ones by title. */
const SEARCHED = { latest: 100, byTitle: 20 };
const MAX = { terms: 12, checked: 4, notes: 2, tokens: 400 };
const TITLE_WEIGHT = 3;
/** A note is about a message if it has one of its terms in the title, or two, or this share of them. */
const MIN_COVERAGE = 0.3;

/** A stem that ends in "i" may be spelled with "y". */
const isIn = (folded: string) => (term: string) => folded.includes(term.replace(/(?<=...)i$/, ''));

/** A line for each note, the best first. Only the owner may be shown them. */
export function folderExcerpts(
  { store, persona }: Pick<Context, 'store' | 'persona'>,
  message: string,
) {
  const folders = followedFolders(store).map(({ target }) => target);
  if (folders.length === 0) return [];

  const cue = withoutUrls(message);
  const terms = [...new Set(termsOf(cue))].sort((a, b) => b.length - a.length).slice(0, MAX.terms);
  const { notes: all } = store.open(READ_NOTES).get();
  const kept = all.filter(({ hasText, folder }) => hasText && folders.includes(folder)).reverse();
  const named = kept.slice(SEARCHED.latest).filter(({ title }) => terms.some(isIn(fold(title))));

  const notes = [...kept.slice(0, SEARCHED.latest), ...named.slice(0, SEARCHED.byTitle)].map(
    (note) => {
      const text = store.read(textFileOf(note.id)) ?? '';
      const inTitle = termsOf(note.title).filter((term) => terms.includes(term));
      return { ...note, text, inTitle, inText: terms.filter(isIn(fold(text))) };
    },
  );

  type Note = (typeof notes)[number];
  const counts = new Map(
    terms.map((term) => [term, notes.filter((one) => one.inText.includes(term)).length]),
  );
  const rarity = (term: string) => Math.log(1 + notes.length / (counts.get(term) || 1));
  const scoreOf = ({ inTitle, inText }: Note) =>
    TITLE_WEIGHT * sum(inTitle.map(rarity)) + sum(inText.map(rarity));

  /** The quick search above also finds a term inside a longer word. */
  function isAbout({ text, inTitle, inText }: Note): boolean {
    if (inTitle.length > 0 || inText.length === 0) return inTitle.length > 0;

    const own = new Set(termsOf(text));
    const shared = inText.filter((term) => own.has(term)).length;
    return shared >= Math.min(2, MIN_COVERAGE * terms.length);
  }

  return top(notes, MAX.checked, scoreOf)
    .filter(isAbout)
    .slice(0, MAX.notes)
    .map(({ title, at, text }) => {
      const excerpt = oneLine(selectPassages(text, cue, MAX.tokens));
      return persona.locale.folders.excerpt(title, at.slice(0, 10), excerpt);
    });
}
