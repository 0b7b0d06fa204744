// How far long work has come, on one line of a terminal. Anywhere else it is silent.

const CLEAR_LINE = '\r\x1b[K';

export function createProgress(label: string) {
  let shown: number | undefined;

  /** `share` is from 0 to 1. */
  function reach(share: number) {
    const percent = Math.min(100, Math.floor(100 * share));
    if (!process.stderr.isTTY || percent === shown) return;

    process.stderr.write(`${CLEAR_LINE}${label} ${percent}%`);
    shown = percent;
  }

  /** A stage for a pipeline, which follows the bytes that pass through it. */
  function ofBytes(total: number) {
    let bytes = 0;

    return async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
      for await (const chunk of chunks) {
        bytes += chunk.length;
        reach(bytes / total);
        yield chunk;
      }
    };
  }

  function end() {
    if (shown !== undefined) process.stderr.write(CLEAR_LINE);
  }

  return { reach, ofBytes, end };
}
