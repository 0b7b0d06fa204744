// Our index and MiniSearch behind one interface, and the lives that both are given.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MiniSearch from 'minisearch';
import { createIndex } from '../../dist/src/features/memory/search/index.js';
import { termsOf } from '../../dist/src/lib/terms.js';

/** MiniSearch's options: within 0.01 of its best in both languages, in a grid search on our tuning set. */
const PEER_BM25 = { k: 1.2, b: 0.3, d: 0.5 };

export const INDEXES = {
  MiniSearch() {
    const index = new MiniSearch({
      fields: ['text'],
      tokenize: termsOf,
      processTerm: (term) => term,
      searchOptions: { bm25: PEER_BM25 },
    });
    return {
      add: ({ text }) => index.add({ id: index.documentCount, text }),
      find: (query, limit) =>
        index
          .search(query)
          .slice(0, limit)
          .map(({ id }) => id),
    };
  },

  ours() {
    const index = createIndex();
    let latest;
    return {
      add(entry) {
        index.add(entry);
        latest = entry.at;
      },
      find(query, limit) {
        const search = { limit, today: latest.slice(0, 10) };
        return index.search(query, search).map(({ position }) => position);
      },
    };
  },
};

export function loadLives(dataFolder, language) {
  const folder = join(dataFolder, 'recall', language);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .sort()
    .map((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')));
}
