// Reports how much of a stream has been read.

/** Passes the chunks on, and reports their share of `totalBytes`, from 0 to 1. */
export async function* withProgress(
  chunks: AsyncIterable<Buffer>,
  totalBytes: number,
  onProgress?: (share: number) => void,
): AsyncGenerator<Buffer> {
  let bytes = 0;

  for await (const chunk of chunks) {
    bytes += chunk.length;
    onProgress?.(bytes / totalBytes);
    yield chunk;
  }
}
