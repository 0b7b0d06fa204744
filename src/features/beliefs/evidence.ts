// Adds a piece of evidence to a belief, and records which of the others it is a copy of.
import { siteOf } from '../../lib/address.ts';
import { decay, round } from '../../lib/math.ts';
import type { Stamped } from '../../lib/origin.ts';
import { PAGE_HALF_LIFE_MS } from './disputes.ts';
import {
  chooseMarks,
  dropMarks,
  kinshipOf,
  marksAlsoIn,
  marksOfPage,
  type QuotedPage,
} from './fingerprint.ts';
import {
  type Belief,
  type Evidence,
  MAX_BOILERPLATE,
  MAX_EVIDENCE,
  type SavedBeliefs as Saved,
} from './state.ts';

export interface Quotation {
  url: string;
  /** Words that the caller has found in the page at `url`. */
  quote: string;
  /** The weight of this evidence. The default is 1. */
  force?: number;
  /** The episode of reading the page. */
  episode: Stamped;
  /** Without it, a copy is noticed only by the errors that its site shares. */
  page?: QuotedPage;
}

/** Sets each piece's `kin`, to those before it. */
function findKin(evidence: readonly Evidence[]) {
  for (const [index, piece] of evidence.entries()) {
    const kin = evidence.slice(0, index).flatMap((other) => {
      const kinship = kinshipOf(other, piece);
      return kinship ? [[other.site, kinship]] : [];
    });
    piece.kin = kin.length > 0 ? Object.fromEntries(kin) : undefined;
  }
}

/** New evidence from a site replaces its earlier evidence, keeps its force, and counts its pages. */
function pieceFor(
  belief: Belief,
  { url, quote, force = 1, episode }: Quotation,
  at: string,
): Evidence {
  const site = siteOf(url);
  const earlier = belief.evidence.find((piece) => piece.site === site);
  const piece: Evidence = {
    at,
    url,
    site,
    quote,
    force: round(earlier?.force ?? force),
    episode: episode.id,
  };
  if (!earlier) return piece;

  const before =
    (earlier.pages ?? 1) * decay(Date.parse(at) - Date.parse(earlier.at), PAGE_HALF_LIFE_MS);

  // A spread would give each piece its own hidden class in V8, and slow every scan.
  piece.pages = round(earlier.url === url ? Math.max(1, before) : before + 1, 2);
  return piece;
}

/**
 * Words that a site puts around other claims too, or that stand around a rival claim, are boilerplate and show
 * no copy. Each new page may reveal more of it, which is then taken out of all evidence.
 */
function learnBoilerplate(
  saved: Saved,
  belief: Belief,
  piece: Evidence,
  marks: ReadonlySet<string>,
) {
  const found = new Set<string>();

  for (const other of saved.beliefs) {
    const isRival = belief.rivals.includes(other.id);

    for (const earlier of other === belief ? [] : other.evidence) {
      const isOtherPage = isRival || (earlier.site === piece.site && earlier.url !== piece.url);
      if (earlier.marks && isOtherPage)
        for (const mark of marksAlsoIn(earlier, marks)) found.add(mark);
    }
  }
  if (found.size === 0) return;

  saved.boilerplate = [...saved.boilerplate, ...found].slice(-MAX_BOILERPLATE);
  for (const { evidence } of saved.beliefs) {
    if (evidence.filter((one) => dropMarks(one, found)).length > 0) findKin(evidence);
  }
}

/** Changes `saved` in place. */
export function addPiece(saved: Saved, belief: Belief, given: Quotation, at: string) {
  const piece = pieceFor(belief, given, at);
  const others = belief.evidence.filter(({ site }) => site !== piece.site);

  if (given.page) {
    const marks = marksOfPage(given.url, given.quote, given.page);
    learnBoilerplate(saved, belief, piece, marks);

    for (const mark of saved.boilerplate) marks.delete(mark);
    piece.marks = chooseMarks(marks, others) || undefined;
  }

  belief.evidence = [...others, piece].slice(-MAX_EVIDENCE);
  findKin(belief.evidence);
}
