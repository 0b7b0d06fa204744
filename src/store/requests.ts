// Lets a command change a life whose lock another process holds. The command posts a request. The
// writer carries it out between steps, and in the same commit saves its result and removes it.

import type { Context } from '../kernel.ts';
import { codeOf, messageOf } from '../lib/fault.ts';
import { createRegistry, type Registry } from '../lib/registry.ts';
import { t } from '../lib/translate.ts';
import { MINUTE } from '../lib/units.ts';
import { parseJson, valueAt } from '../lib/validate.ts';
import {
  MAX_RESULT_AGE_MINUTES,
  MAX_RESULTS,
  REQUESTS,
  RESULTS,
  type Request,
  type RequestResult,
} from './state.ts';
import type { Store } from './types.ts';

export interface RequestHandler {
  name: string;
  /** Returns a value that can be saved as JSON, or throws a `Fault`. `id` is the request's. */
  run(args: Request['args'], id?: string): unknown;
}

export interface Requests extends Registry<RequestHandler> {
  /** Leaves a request for the next moment at which no act is running. */
  post(name: string, args: Request['args']): void;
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
  store.open(REQUESTS).post(request);
}

export const name = 'requests';
export const inject = ['config', 'store', 'time', 'dice', 'trace', 'net'];

export function apply(ctx: Context) {
  const { store, time } = ctx;
  const handlersOf = createRegistry<RequestHandler>(ctx, 'request', { methods: ['run'] });
  const mailbox = store.open(REQUESTS);

  async function carryOut(request: Request): Promise<Outcome> {
    try {
      const handler = handlersOf(ctx).get(request.name);
      if (!handler) throw new Error(t`No plugin that is loaded can "${request.name}".`);
      return { result: await handler.run(request.args ?? {}, request.id) };
    } catch (error) {
      if (codeOf(error) === 'disk') throw error;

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

    // A result may hold a person's words, which the trace would keep for months.
    ctx.trace.write('request', { id: request.id, name: request.name, fault: outcome.fault });
  }

  /** It also removes a line that a kill tore, which may have some of the words to forget. */
  function remove({ id }: Request) {
    const { text, save } = store.edit(REQUESTS.file);
    const lines = text.split('\n');
    const unfinished = lines.pop();
    const others = lines.filter((line) => (valueAt(parseJson(line), 'id') ?? id) !== id);
    const isServed = valueAt(parseJson(unfinished ?? ''), 'id') === id;
    save([...others, isServed ? '' : unfinished].join('\n'));
  }

  async function serve() {
    store.claim();

    for (let [waiting] = mailbox.from(0); waiting; [waiting] = mailbox.from(0)) {
      const [request] = waiting;
      saveResult(request, await carryOut(request));
      remove(request);

      if (mailbox.isShared) store.commit();
      else store.commitAndReload();
    }
  }

  ctx.provide('requests', (owner) => ({
    ...handlersOf(owner),
    serve,
    post: (name, args) => postRequest(store, { id: ctx.dice.id(), at: time.iso(), name, args }),
  }));
}
