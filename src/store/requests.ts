// Lets a command change a life whose lock another process holds. The command posts a request. The
// writer carries it out between steps, and saves its result in the same commit.
import type { Context } from '../kernel.ts';
import { codeOf, messageOf } from '../lib/fault.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import { DAY, MINUTE } from '../lib/units.ts';
import { traceSince } from './queries.ts';
import {
  MAX_RESULT_AGE_MINUTES,
  MAX_RESULTS,
  REQUEST_CURSOR,
  REQUESTS,
  RESULTS,
  type Request,
  type RequestResult,
} from './state.ts';
import type { Store } from './types.ts';

export interface RequestHandler {
  name: string;
  /** Returns a value that can be saved as JSON, or throws a `Fault`. */
  run(args: Request['args']): unknown;
}

export interface Requests extends Registry<RequestHandler> {
  /** Carries out every waiting request. */
  serve(): Promise<void>;
}

declare module '../kernel.ts' {
  interface Services {
    requests: Requests;
  }
}

type Outcome = Pick<RequestResult, 'result' | 'fault'>;

export function postRequest(store: Store, request: Request): void {
  const mailbox = store.open(REQUESTS);
  mailbox.padTo(store.open(REQUEST_CURSOR).get().requestsServed);
  mailbox.post(request);
}

/** Damage to `self.json` can set the cursor back. The trace then shows what was carried out. */
function wasServed(store: Store, { id, at }: Request, isCursorLost: boolean): boolean {
  const [oldest] = isCursorLost ? traceSince(store, -Infinity) : [];
  const isRotatedAway = oldest && Date.parse(at) < Date.parse(oldest.at) - DAY;
  if (isRotatedAway) return true;

  for (const line of traceSince(store, Date.parse(at))) {
    if (line.event === 'request' && line.id === id) return true;
  }
  return false;
}

export const name = 'requests';
export const inject = ['config', 'store', 'time', 'trace', 'net'];

export function apply(ctx: Context) {
  const { store, time } = ctx;
  const handlersOf = createRegistry<RequestHandler>(ctx, 'request', { methods: ['run'] });
  const cursor = store.open(REQUEST_CURSOR);

  async function carryOut(request: Request): Promise<Outcome> {
    try {
      const handler = handlersOf(ctx).get(request.name);
      if (!handler) throw new Error(`No plugin that is loaded can "${request.name}".`);
      return { result: await handler.run(request.args ?? {}) };
    } catch (error) {
      const code = codeOf(error) === 'error' ? 'failed' : codeOf(error);
      return { fault: { code, message: ctx.net.scrub(messageOf(error)) } };
    }
  }

  function saveResult(request: Request, outcome: Outcome) {
    const isRecent = ({ at }: RequestResult) =>
      time.now() - Date.parse(at) < MAX_RESULT_AGE_MINUTES * MINUTE;
    const result = { id: request.id, at: time.iso(), ...outcome };

    store.open(RESULTS).update((state) => {
      state.results = [...state.results.filter(isRecent), result].slice(-MAX_RESULTS);
    });
    ctx.trace.write('request', { id: request.id, name: request.name, ...outcome });
  }

  function nextWaiting() {
    const [first] = store.open(REQUESTS).from(cursor.get().requestsServed);
    return first;
  }

  async function serve() {
    store.claim();
    const isCursorLost = cursor.get().requestsServed === 0 && store.damages().length > 0;

    for (let waiting = nextWaiting(); waiting; waiting = nextWaiting()) {
      const [request, end] = waiting;
      if (!wasServed(store, request, isCursorLost)) saveResult(request, await carryOut(request));

      cursor.update((state) => (state.requestsServed = end));
      store.commit();
    }
  }

  ctx.provide('requests', (owner) => ({ ...handlersOf(owner), serve }));
}
