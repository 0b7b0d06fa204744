// One look at the followed folders. It finds the note to read next, and a note that a recent reading
// may bear on. Only those two stay in memory.
import type { Context } from '../../../kernel.ts';
import { top } from '../../../lib/math.ts';
import { DAY } from '../../../lib/units.ts';
import type { Episode } from '../../memory/state.ts';
import { appealOf } from '../queries.ts';
import { isPdf } from './files.ts';
import { type Found, type Survey, surveyFolders } from './indexing.ts';
import { closestNote, hashesOf, weightIn } from './keywords.ts';
import { followedFolders, noteComparisons } from './queries.ts';
import { dropTexts, readNotes } from './records.ts';
import { FOLDERS, type SkipCause, type Skipped } from './state.ts';

export interface Chosen extends Pick<Found, 'id' | 'mark' | 'file'> {
  folder: string;
}

export interface Findings {
  /** `isFresh` says that it is new, has changed, or has turned out to bear on something. */
  next?: Chosen & { isFresh: boolean };
  pair?: { note: Chosen; reading: Episode };
  isComplete: boolean;
}

interface LookOptions {
  /** The readings on the web to compare with the notes. */
  readings: readonly Episode[];
  /** The ids of the notes whose last reading failed. They come last. */
  postponed: ReadonlySet<string>;
  isCurrent(): boolean;
}

/** After a reading was compared with a note, no other is for this long. */
const NOTE_REST_MS = 2 * DAY;

const chosen = ({ id, mark, file, folder }: Found): Chosen => ({
  id,
  mark,
  file,
  folder: folder.target,
});

function skipCauseFinder({ store, time, world }: Context) {
  const { failed } = store.open(FOLDERS).get();
  const waiting = failed.filter(({ until }) => Date.parse(until) > time.now());
  const failedMarks = new Set(waiting.map(({ mark }) => mark));

  const sample = {
    url: 'file:///note.pdf',
    contentType: 'application/pdf',
    bytes: Buffer.from('%PDF-'),
  };
  const readsPdf = world.readers.all().some((reader) => reader.accepts(sample));

  return ({ path, mark, skipped }: Found): SkipCause | '' => {
    if (!mark) return skipped;
    if (!readsPdf && isPdf(path)) return 'reader';
    return failedMarks.has(mark) ? 'failed' : '';
  };
}

function recordSkipped({ store }: Context, all: Survey['gaps']) {
  const groups = new Map<string, Skipped>();
  for (const { folder, cause, path } of all.toSorted((a, b) => (a.path < b.path ? -1 : 1))) {
    const group = groups.get(cause + folder) ?? { folder, cause, count: 0, example: path };
    groups.set(cause + folder, { ...group, count: group.count + 1 });
  }

  const skipped = [...groups.values()];
  const saved = store.open(FOLDERS);
  if (JSON.stringify(skipped) === JSON.stringify(saved.get().skipped)) return;
  saved.update((state) => (state.skipped = skipped));
}

function interestWeights({ interests }: Context): Map<number, number> {
  const weights = new Map<number, number>();
  for (const interest of interests.all()) {
    const terms = hashesOf(interest.topic);
    for (const term of terms)
      weights.set(term, (weights.get(term) ?? 0) + appealOf(interest) / terms.size);
  }
  return weights;
}

function nextNote(ctx: Context, notes: readonly Found[], postponed: ReadonlySet<string>) {
  const read = readNotes(ctx.store);
  const readMarks = new Set(read.map(({ mark }) => mark));
  const readAt = new Map(read.map(({ id, at }) => [id, at]));
  const linked = noteComparisons(ctx.store).flatMap(({ note, episode }) =>
    ctx.memory.get(episode ?? '') ? note : [],
  );
  const today = ctx.time.date();

  const unread = notes.filter(({ mark }) => !readMarks.has(mark));
  const untried = unread.filter(({ id }) => !postponed.has(id));
  const candidates = untried.length > 0 ? untried : unread;
  const fresh = candidates.filter(
    ({ id, file, folder }) =>
      file.changedAt > Date.parse(folder.at) || readAt.has(id) || linked.includes(id),
  );

  // A note that is edited all day must not keep the others waiting.
  const [newest] = top(fresh, 1, ({ id, file }) =>
    readAt.get(id)?.startsWith(today) ? 0 : file.modifiedAt,
  );
  if (newest) return { ...chosen(newest), isFresh: true };

  const weights = interestWeights(ctx);
  const byAge = candidates.toSorted((a, b) => b.file.modifiedAt - a.file.modifiedAt);
  const [best] = top(byAge, 1, (note) => weightIn(note, weights));
  return best && { ...chosen(best), isFresh: false };
}

function nextPair(ctx: Context, notes: readonly Found[], readings: readonly Episode[]) {
  const resting = noteComparisons(ctx.store)
    .filter(({ at }) => ctx.time.now() - Date.parse(at) < NOTE_REST_MS)
    .map(({ note }) => note);
  const candidates = notes.filter(({ id }) => !resting.includes(id));

  for (const reading of readings.toReversed()) {
    const claim = ctx.beliefs.get(reading.belief ?? '')?.claim ?? '';
    const note = closestNote(candidates, `${reading.text} ${claim}`);
    if (note) return { note: chosen(note), reading };
  }
}

export async function lookAtFolders(ctx: Context, options: LookOptions): Promise<Findings> {
  const survey = await surveyFolders(ctx, followedFolders(ctx.store), options.isCurrent);
  if (!survey) return { isComplete: false };

  const { notes, gaps, missing, isComplete } = survey;
  const causeOf = skipCauseFinder(ctx);
  const readable: Found[] = [];

  for (const note of notes) {
    const cause = causeOf(note);
    if (cause) gaps.push({ folder: note.folder.target, path: note.path, cause });
    else if (note.mark) readable.push(note);
  }
  recordSkipped(ctx, gaps);

  // The text of a deleted or emptied note goes. That of a note which was only moved stays.
  if (isComplete) {
    const present = new Set(notes.flatMap(({ id, mark }) => (mark ? [id, mark] : [])));
    const isGone = (id: string, mark: string) => !present.has(id) && !present.has(mark);
    dropTexts(ctx.store, ({ id, mark, folder }) => isGone(id, mark) && !missing.includes(folder));
  }

  return {
    next: nextNote(ctx, readable, options.postponed),
    pair: nextPair(ctx, readable, options.readings),
    isComplete,
  };
}
