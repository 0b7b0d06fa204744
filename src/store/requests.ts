// How a command changes a life whose lock another process holds. It leaves a request, which the
// holder carries out between steps and answers in the trace, all in one commit.
import type { Context } from '../kernel.ts';
import { codeOf, messageOf } from '../lib/fault.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import { DAY } from '../lib/units.ts';
import { traceLog } from './records.ts';
import type { Store } from './store.ts';

export interface Request {
  id: string;
  at: string;
  name: string;
  args: Record<string, string | undefined>;
}

export interface Answer {
  result?: unknown;
  fault?: { code: string; message: string };
}

export interface Handler {
  name: string;
  run(args: Request['args']): unknown;
}

export interface Requests extends Registry<Handler> {
  /** @internal The file that changes when a request is left. */
  readonly file: string;
  /** @internal Carries out every request that waits. */
  serve(): Promise<void>;
}

declare module '../kernel.ts' {
  interface Services {
    requests: Requests;
  }
}

const FILE = 'requests.jsonl';

const requestBox = (store: Store) => store.mailbox<Request>(FILE);
const servedDoc = (store: Store) => store.doc('self.json', { requestsServed: 0 });

export function leaveRequest(store: Store, request: Request): void {
  requestBox(store).reach(servedDoc(store).get().requestsServed);
  requestBox(store).post(request);
}

export const name = 'requests';
export const inject = ['config', 'store', 'trace', 'net'];

export function apply(ctx: Context) {
  const { store } = ctx;
  const registry = createRegistry<Handler>(ctx, 'request', { methods: ['run'] });
  const self = servedDoc(store);

  async function answer({ name: wanted, args }: Request): Promise<Answer> {
    try {
      const handler = registry(ctx).get(wanted);
      if (!handler) throw new Error(`No plugin that is loaded can "${wanted}".`);
      return { result: await handler.run(args ?? {}) };
    } catch (error) {
      const code = codeOf(error) === 'error' ? 'failed' : codeOf(error);
      return { fault: { code, message: ctx.net.scrub(messageOf(error)) } };
    }
  }

  /** The count of those served is in a document, which damage can set back. The trace knows too. */
  function wasServed({ id, at }: Request, isCountLost: boolean): boolean {
    const trace = traceLog(store);
    const [oldest] = isCountLost ? trace.since(-Infinity) : [];

    // Its answer has been rotated away.
    if (oldest && Date.parse(at) < Date.parse(oldest.at) - DAY) return true;

    for (const line of trace.since(Date.parse(at))) {
      if (line.event === 'request' && line.id === id) return true;
    }
    return false;
  }

  function next() {
    const [first] = requestBox(store).from(self.get().requestsServed);
    return first;
  }

  async function serve() {
    store.claim();
    const isCountLost = self.get().requestsServed === 0 && store.damages().length > 0;

    for (let waiting = next(); waiting; waiting = next()) {
      const [request, end] = waiting;
      const given = wasServed(request, isCountLost) ? undefined : await answer(request);

      self.update((state) => (state.requestsServed = end));
      if (given) ctx.trace.write('request', { id: request.id, name: request.name, ...given });
      store.commit();
    }
  }

  ctx.provide('requests', (owner) => ({ ...registry(owner), file: FILE, serve }));
}
