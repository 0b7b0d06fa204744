// Splits a stream into lines, without ever holding more than one line's limit.

const NEWLINE = 0x0a;

/** Yields undefined, once, as soon as a line is over the limit. The rest of that line is dropped. */
export async function* linesOf(stream: AsyncIterable<Buffer>, maxBytes: number) {
  let pieces: Buffer[] = [];
  let size = 0;

  for await (const chunk of stream) {
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline;
      const wasWithin = size <= maxBytes;

      size += end - start;
      if (size <= maxBytes) pieces.push(chunk.subarray(start, end));
      else if (wasWithin) yield undefined;

      start = end + 1;
      if (newline < 0) break;

      if (size <= maxBytes) yield Buffer.concat(pieces).toString();
      pieces = [];
      size = 0;
    }
  }
  if (size > 0 && size <= maxBytes) yield Buffer.concat(pieces).toString();
}
