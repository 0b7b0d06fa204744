// How far a long copy has come, on one line of a terminal. Anywhere else it is silent.

const CLEAR_LINE = '\r\x1b[K';

export function createProgress(label: string, totalBytes: number) {
  let bytes = 0;
  let shown: number | undefined;

  async function* count(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      bytes += chunk.length;
      const percent = Math.min(100, Math.floor((100 * bytes) / totalBytes));

      if (process.stderr.isTTY && percent !== shown) {
        process.stderr.write(`${CLEAR_LINE}${label} ${percent}%`);
        shown = percent;
      }
      yield chunk;
    }
  }

  function end() {
    if (shown !== undefined) process.stderr.write(CLEAR_LINE);
  }

  return { count, end };
}
