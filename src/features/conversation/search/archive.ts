// The search index of both sides of every conversation. It follows the inbox and the agent's
// messages. Only a few numbers for each line stay in memory: the postings are in blocks on the disk, and
// the text is read from the logs.
import type { Context } from '../../../kernel.ts';
import type { Audience } from '../../../lib/audience.ts';
import { saidLog } from '../../../voice/queries.ts';
import { BLOCK_ENTRIES, createIndex, type Described, type Hit } from '../../memory/queries.ts';
import { hiddenBefore, ownWordsOf } from '../history.ts';
import { searchableText } from '../message-text.ts';
import { INBOX, SEARCH_INDEX } from '../state.ts';
import { isSaid, mergeStreams, personOf, type TranscriptLine } from '../transcript.ts';
import { openBlocks, type Progress } from './saved-blocks.ts';

/** The names of the two sides in the index. Both are stop words, so no query names them by chance. */
const SIDES = { heard: 'me', said: 'you' };

export type Archive = ReturnType<typeof createArchive>;

export function createArchive({ store, time }: Context) {
  const logs = [store.open(INBOX), saidLog(store)];
  const blocks = openBlocks(store.cache(SEARCH_INDEX));

  function empty() {
    const state = {
      index: createIndex(function* () {
        for (let number = 0; number < state.blockCount; number++) {
          const postings = blocks.postingsOf(number);
          state.isBroken ||= !postings;
          if (!postings) return;

          yield postings;
        }
      }),
      blockCount: 0,
      isBroken: false,
      /** By position: twice the line's offset, plus the number of its log. */
      places: [] as number[],
      progress: logs.map((): Progress => ({ end: 0 })),
      /** The entries since the last block. */
      unsaved: [] as Described[],
      /** The ids of the lines that later ones replace, and how many of them the blocks have. */
      outdated: new Set<string>(),
      savedOutdated: 0,
    };
    return state;
  }

  function loadSaved() {
    const state = empty();

    for (const { entries, places, progress, outdated = [] } of blocks.load()) {
      for (const id of outdated) state.outdated.add(id);
      state.savedOutdated = state.outdated.size;
      for (const entry of entries) state.index.restore(entry);
      state.places.push(...places);
      state.progress = progress;
      state.blockCount++;
    }
    return state;
  }

  const current = store.derived(loadSaved);

  /** Whether the logs still have the last indexed lines in their places. */
  const fitsLogs = () =>
    current().progress.every(
      ({ last }, log) => !last || logs[log]?.at([last.offset])[0]?.id === last.id,
    );

  function saveBlock() {
    const state = current();
    const first = state.blockCount * BLOCK_ENTRIES;
    const block = {
      entries: state.unsaved,
      places: state.places.slice(first),
      progress: state.progress,
      outdated: [...state.outdated].slice(state.savedOutdated),
    };

    state.savedOutdated = state.outdated.size;
    state.isBroken = true;
    blocks.save(state.blockCount, block, state.index.takeBlock(first));
    Object.assign(state, { blockCount: state.blockCount + 1, unsaved: [], isBroken: false });
  }

  function indexNewLines() {
    const state = current();
    const after = hiddenBefore(store);
    const ends = new WeakMap<TranscriptLine, number>();

    function* linesOf<T extends TranscriptLine>(log: number): Generator<T> {
      for (const [line, end] of logs[log]?.from(state.progress[log]?.end ?? 0) ?? []) {
        ends.set(line, end);
        yield line as T;
      }
    }

    for (const line of mergeStreams(linesOf(0), linesOf(1))) {
      const log = Number(isSaid(line));
      const offset = state.progress[log]?.end ?? 0;
      state.progress[log] = { end: ends.get(line) ?? offset, last: { offset, id: line.id } };
      if ((isSaid(line) && line.notice) || Date.parse(line.at) <= after) continue;

      for (const id of (!isSaid(line) && line.replaces) || []) state.outdated.add(id);
      const text = isSaid(line) ? ownWordsOf(line) : searchableText(line);
      const side = isSaid(line) ? SIDES.said : SIDES.heard;
      state.unsaved.push(state.index.add({ text, at: line.at, side, thread: personOf(line) }));
      state.places.push(2 * offset + log);
      if (state.unsaved.length === BLOCK_ENTRIES) saveBlock();
    }
  }

  function update() {
    store.claim();
    if (current().isBroken || !fitsLogs()) {
      blocks.clear();
      store.commitAndReload();
    }
    indexNewLines();
  }

  /** The position of the first of a person's last `count` lines. */
  function startOfLast(person: Audience, count: number): number {
    const { index, places } = current();
    let position = places.length;

    for (let left = count; left > 0 && position > 0; ) {
      if (index.sessionAt(--position).thread === person) left--;
    }
    return position;
  }

  /** Searches the conversation with one person, but for its last `skipped` lines. */
  function search(person: Audience, queries: string[], limit: number, skipped: number): Hit[][] {
    function attempt() {
      update();
      const { index } = current();
      const end = startOfLast(person, skipped);
      const accepts = (position: number) =>
        position < end && index.sessionAt(position).thread === person;

      return index.searchEach(queries, { limit, accepts, today: time.date(), asker: SIDES.heard });
    }

    const hits = attempt();
    return current().isBroken ? attempt() : hits;
  }

  /** The positions just before and after one, in the same session. */
  function neighboursOf(position: number): number[] {
    const { first, last } = current().index.sessionAt(position);
    return [position - 1, position + 1].filter((other) => other >= first && other <= last);
  }

  /** Undefined if a later line replaces it. */
  function lineAt(position: number): TranscriptLine | undefined {
    const place = current().places[position] ?? 0;
    const [line] = logs[place % 2]?.at([Math.floor(place / 2)]) ?? [];
    return line && !current().outdated.has(line.id) ? line : undefined;
  }

  return { search, neighboursOf, lineAt };
}
