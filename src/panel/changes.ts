// Tells each open page when the state has changed, with server-sent events.
import { statSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Context } from '../kernel.ts';
import { SECOND } from '../lib/units.ts';
import { runningActs } from '../store/queries.ts';

const POLL_MS = 0.4 * SECOND;
/** Pages are also updated at this interval, because time passes without any change to a file. */
const HEARTBEAT_MS = 30 * SECOND;

/** The second header keeps nginx from holding the events back. */
const STREAM_HEADERS = { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' };

/** Returns the function that subscribes a page. Files are polled only while a page is open. */
export function createChangeStream({ config, store }: Context) {
  const pages = new Set<ServerResponse>();
  let timer: NodeJS.Timeout | undefined;
  let lastVersion = '';

  // A commit changes the time of the folder itself. Mailboxes are written outside commits.
  const mailboxes = store.files.filter(({ kind }) => kind === 'mailbox');
  const watched = [
    store.folder,
    config.paths.config,
    ...mailboxes.map(({ file }) => join(store.folder, file)),
  ];

  function currentVersion(): string {
    const times = watched.map((path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs);
    const heartbeat = Math.floor(performance.now() / HEARTBEAT_MS);
    return [...times, store.writer()?.pid, runningActs(store), heartbeat].join(' ');
  }

  function poll() {
    const version = currentVersion();
    if (version === lastVersion) return;

    lastVersion = version;
    for (const page of pages) page.write('data: changed\n\n');
  }

  return function subscribe(page: ServerResponse) {
    if (pages.size === 0) {
      lastVersion = currentVersion();
      timer = setInterval(poll, POLL_MS);
    }

    pages.add(page);
    page.writeHead(200, STREAM_HEADERS).write('retry: 2000\n\n');
    page.on('close', () => {
      pages.delete(page);
      if (pages.size === 0) clearInterval(timer);
    });
  };
}
