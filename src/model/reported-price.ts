// `hh doctor --call` may write nothing but the ledger. If a gateway that was assumed to be free charged
// for that call, the next process learns the price from there, before it makes a call of its own.
import type { Context } from '../kernel.ts';
import { DAY } from '../lib/units.ts';
import type { Store } from '../store/types.ts';
import { type Facts, learnPrice } from './facts.ts';
import type { Measured } from './measured.ts';
import type { Target } from './routes.ts';
import { LEDGER, type LedgerEntry } from './state.ts';

const LIFETIME_MS = 7 * DAY;

/** The doctor's latest call to this model that reserved nothing, and then had a cost. */
function findUnexpectedCharge(store: Store, model: string, since: number) {
  const charged = new Map<string, LedgerEntry>();

  for (const entry of store.open(LEDGER).backwards()) {
    if (Date.parse(entry.at) < since) break;
    if (entry.model !== model || entry.prompt !== 'doctor') continue;

    if (entry.usd) charged.set(entry.id, entry);
    if (entry.reserved === 0 && charged.has(entry.id)) return charged.get(entry.id);
  }
  return undefined;
}

/** The function says whether it has learned a price. It reads the ledger once for each model. */
export function createPriceRecall({ store, time }: Context, measured: Measured) {
  const searched = new Set<string>();

  return function recallPrice(target: Target, facts: Facts): boolean {
    if (!facts.isAssumedFree || searched.has(target.model)) return false;
    searched.add(target.model);

    const charge = findUnexpectedCharge(store, target.model, time.now() - LIFETIME_MS);
    if (charge) learnPrice(target, facts, charge, {}, measured);
    return charge !== undefined;
  };
}
