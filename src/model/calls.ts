// Keeps the last model calls whole, for `hh calls`.
import type { Context } from '../kernel.ts';
import { latestCalls } from './queries.ts';
import { CALLS, MAX_CALL_BYTES, MAX_CALLS, type RecordedCall } from './state.ts';

export function createCallRecord({ store, net }: Context) {
  const calls = store.derived(() => latestCalls(store));

  /** The newest call is always kept, whatever its size. */
  function serialise(): string {
    const lines: string[] = [];
    let bytes = 0;

    for (const call of calls().toReversed()) {
      const line = `${net.scrub(JSON.stringify(call))}\n`;
      bytes += Buffer.byteLength(line);
      if (bytes > MAX_CALL_BYTES && lines.length > 0) break;
      lines.unshift(line);
    }
    return lines.join('');
  }

  /** A process that runs beside the daemon may not write, so its calls are only in the ledger. */
  return function record(call: RecordedCall) {
    if (!store.isWriter?.()) return;

    if (calls().push(call) > MAX_CALLS) calls().shift();
    store.write(CALLS.file, serialise);
  };
}
