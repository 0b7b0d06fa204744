// How a command changes a life whose lock another process holds. It leaves a request, which the
// holder carries out between steps and answers in the trace, all in one commit.
import type { Context } from '../kernel.ts';
import { codeOf, messageOf } from '../lib/fault.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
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
  /** The file that changes when a request is left. */
  readonly file: string;
  /** Carries out every request that waits. */
  serve(): Promise<void>;
}

declare module '../kernel.ts' {
  interface Services {
    requests: Requests;
  }
}

const FILE = 'requests.jsonl';

export const requestBox = (store: Store) => store.mailbox<Request>(FILE);

export const name = 'requests';
export const inject = ['config', 'store', 'trace', 'net'];

export function apply(ctx: Context) {
  const { store } = ctx;
  const registry = createRegistry<Handler>(ctx, 'request', { methods: ['run'] });
  const self = store.doc('self.json', { requestsServed: 0 });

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

  function next() {
    const [first] = requestBox(store).from(self.get().requestsServed);
    return first;
  }

  async function serve() {
    store.claim();

    for (let waiting = next(); waiting; waiting = next()) {
      const [request, end] = waiting;
      const given = await answer(request);

      self.update((state) => (state.requestsServed = end));
      ctx.trace.write('request', { id: request.id, name: request.name, ...given });
      store.commit();
    }
  }

  ctx.provide('requests', (owner) => ({ ...registry(owner), file: FILE, serve }));
}
