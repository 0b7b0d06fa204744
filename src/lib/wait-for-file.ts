// Waits for a text file that another program will write.
import { setTimeout as delay } from 'node:timers/promises';
import { readText } from './files.ts';

const POLL_MS = 100;
/** A text that does not look complete is accepted after this many polls without a change. */
const POLLS_TO_SETTLE = 15;

/** Resolves to the file's text once it is written, or to undefined as soon as the signal aborts. */
export async function waitForFile(
  path: string,
  looksComplete: (text: string) => boolean,
  signal: AbortSignal,
): Promise<string | undefined> {
  let previous = '';
  let unchanged = 0;

  while (!signal.aborted) {
    const text = readText(path)?.trim() ?? '';
    unchanged = text === previous ? unchanged + 1 : 0;
    if (text && (looksComplete(text) || unchanged >= POLLS_TO_SETTLE)) return text;

    previous = text;
    await delay(POLL_MS, undefined, { signal }).catch(() => {});
  }
}
