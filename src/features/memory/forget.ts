// Carries out the request of `hh forget`.
import type { Context } from '../../kernel.ts';
import type { Target } from '../../store/erasure/types.ts';
import type { RequestHandler } from '../../store/requests.ts';
import type { Request } from '../../store/state.ts';

function targetOf({ id = '', matching, guest }: Request['args']): Target {
  if (matching !== undefined) return { matching };
  return guest === undefined ? { id } : { guest };
}

export function forgetRequest({ store }: Context): RequestHandler {
  return {
    name: 'forget',

    run(args, requestId) {
      const { records, apply } = store.planErasure(targetOf(args));
      apply(requestId ? [requestId] : []);

      // The result of a posted request is saved, so it must not have what was erased.
      return requestId ? { count: records.length } : records;
    },
  };
}
