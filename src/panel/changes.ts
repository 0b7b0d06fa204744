// Tells each open page that the life has changed, as a stream of server-sent events.
import { statSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Context } from '../kernel.ts';
import { SECOND } from '../lib/units.ts';

/** A commit touches the folder itself. These are written beside commits. */
const WATCHED = ['.', 'inbox.jsonl', 'ledger.jsonl'];
const LOOK_EVERY = 0.4 * SECOND;
/** The clock's hand moves, and a daemon can die, with no file changing. */
const TELL_AT_LEAST_EVERY = 30 * SECOND;

export function createChanges({ store }: Context) {
  const pages = new Set<ServerResponse>();
  let timer: NodeJS.Timeout | undefined;
  let last = '';

  function version(): string {
    const stats = WATCHED.map((name) =>
      statSync(join(store.folder, name), { throwIfNoEntry: false }),
    );
    const beat = Math.floor(performance.now() / TELL_AT_LEAST_EVERY);
    return [...stats.map((found) => found?.mtimeMs), store.writer()?.pid, beat].join(' ');
  }

  function look() {
    const now = version();
    if (now === last) return;

    last = now;
    for (const page of pages) page.write('data: changed\n\n');
  }

  return function subscribe(page: ServerResponse) {
    if (pages.size === 0) {
      last = version();
      timer = setInterval(look, LOOK_EVERY);
    }

    pages.add(page);
    page.writeHead(200, { 'content-type': 'text/event-stream' }).write('retry: 2000\n\n');
    page.on('close', () => {
      pages.delete(page);
      if (pages.size === 0) clearInterval(timer);
    });
  };
}
