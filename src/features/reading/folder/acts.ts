// read_note: reads a note from a followed folder. compare_note: asks whether something that it read on
// the web bears on a note. The folders are looked at just before a draw that may choose either.
import type { Context } from '../../../kernel.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import type { Candidate } from '../../../loop/chooser.ts';
import { noteEraser } from './eraser.ts';
import type { Findings } from './look.ts';
import { createLooking } from './looking.ts';
import { followedFolders, noteComparisons } from './queries.ts';
import { dropTexts } from './records.ts';
import { FOLDER_INDEX, FOLDERS } from './state.ts';

/** A lead on the reading list has 0.9, so the web keeps the larger share. */
const AFFORDANCE = { fresh: 0.8, older: 0.3, compare: 0.9 };
/** No older note is read after the first count of a day's notes, and none at all after the second. */
const NOTES_PER_DAY = { withWeb: { older: 3, all: 6 }, alone: { older: 10, all: 16 } };
const COMPARISONS_PER_DAY = 4;
const NOTHING: Outcome = { ok: true, note: 'nothing new' };

export function defineFolderActs(ctx: Context) {
  const { store, time } = ctx;
  const postponed = new Set<string>();
  const looking = createLooking(ctx, postponed);
  const followsAny = () => followedFolders(store).length > 0;

  function toRead(findings: Findings | undefined): number {
    const { today } = store.open(FOLDERS).get();
    const count = today.date === time.date() ? today.count : 0;
    const limits = ctx.config.web.enabled ? NOTES_PER_DAY.withWeb : NOTES_PER_DAY.alone;

    if (count >= limits.all || (findings && !findings.next)) return 0;
    if (findings?.next?.isFresh ?? true) return AFFORDANCE.fresh;
    return count < limits.older ? AFFORDANCE.older : 0;
  }

  function toCompare(findings: Findings | undefined): number {
    const today = noteComparisons(store).filter(({ at }) => at.startsWith(time.date()));
    const mayHavePair = findings ? findings.pair !== undefined : looking.readings().length > 0;
    return mayHavePair && today.length < COMPARISONS_PER_DAY ? AFFORDANCE.compare : 0;
  }

  async function read() {
    const { next } = (await looking.refresh()) ?? {};
    if (!next) return NOTHING;

    postponed.add(next.id);
    const { readNote } = await import('./reading.ts');
    const outcome = await readNote(ctx, next).finally(looking.expire);
    postponed.delete(next.id);
    return outcome;
  }

  async function compare() {
    const { pair } = (await looking.refresh()) ?? {};
    if (!pair) return NOTHING;

    const { compareNote } = await import('./reading.ts');
    return compareNote(ctx, pair.note, pair.reading).finally(looking.expire);
  }

  const acts = [
    { name: 'read_note', cost: 'deep' as Act['cost'], run: read, rate: toRead },
    { name: 'compare_note', cost: 'fast' as Act['cost'], run: compare, rate: toCompare },
  ];
  const rateOf = ({ act }: Candidate) => acts.find(({ name }) => name === act)?.rate;

  /** Before a look, an affordance is the best case. This corrects the scores, so that no step is wasted. */
  async function afterLook(candidates: Candidate[]): Promise<Candidate[]> {
    const findings = (await looking.refresh()) ?? { isComplete: false };
    return candidates.map((one) => {
      const rate = rateOf(one);
      return rate ? { ...one, score: (one.score * rate(findings)) / (rate(undefined) || 1) } : one;
    });
  }

  let lastFollowed: string | undefined;

  /** Removes the texts and the index of a folder that is no longer followed. */
  function tidy() {
    const targets = followedFolders(store).map(({ target }) => target);
    const wasFollowed = lastFollowed;
    lastFollowed = JSON.stringify(targets);
    if (wasFollowed === lastFollowed) return;

    dropTexts(store, ({ folder }) => !targets.includes(folder));
    if (targets.length === 0) store.cache(FOLDER_INDEX).clear();
  }

  for (const { rate, ...act } of acts) {
    const affordance = () => (followsAny() ? rate(looking.findings()) : 0);
    ctx.acts.define({ ...act, drive: 'curiosity', affordance });
  }

  ctx.on('act/candidates', (candidates) => {
    const isDue = candidates.some(rateOf) && store.isWriter() && !looking.findings();
    return isDue ? afterLook(candidates) : undefined;
  });
  ctx.on('life/between', tidy);
  ctx.on('life/between', looking.resume);
  store.erasers.define(noteEraser(ctx));
}
