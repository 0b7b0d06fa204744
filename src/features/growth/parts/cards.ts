// Gives public figures to a grown card, and takes back data for the panel to render.
import type { Context } from '../../../kernel.ts';
import { sha256 } from '../../../lib/digest.ts';
import * as s from '../../../lib/schema.ts';
import { heldBeliefsByRecency, sourcesByReads } from '../../beliefs/queries.ts';
import { currentInterests, settledBets } from '../../reading/queries.ts';
import { type CardData, PART_FILE } from '../state.ts';
import { runningFiles } from '../versions.ts';
import { runPart } from './run.ts';

const MAX_RECORDS = 200;
const MAX_ROWS = 20;

const CARD = s.object({
  text: s.string({ maxLength: 500, default: '' }),
  rows: s.array(
    s.object({
      label: s.string({ maxLength: 200 }),
      value: s.string({ maxLength: 60, default: '' }),
      share: s.optional(s.number({ minimum: 0, maximum: 1 })),
    }),
    { maxItems: MAX_ROWS, default: [] },
  ),
});

export function cardInput(ctx: Context) {
  const { store, time } = ctx;
  const beliefs = heldBeliefsByRecency(store).filter(({ audience }) => audience === 'public');

  return {
    today: time.date(),
    beliefs: beliefs
      .slice(0, MAX_RECORDS)
      .map(({ at, claim, topic = '', confidence }) => ({ at, claim, topic, confidence })),
    bets: settledBets(store)
      .slice(-MAX_RECORDS)
      .map(({ at, chance, won }) => ({ at, chance, won })),
    interests: currentInterests(ctx).map(({ topic, strength }) => ({
      topic,
      strength: Number(strength.toFixed(2)),
    })),
    sources: sourcesByReads(store)
      .slice(0, MAX_RECORDS)
      .map(({ site, trust, reads }) => ({ site, trust, reads })),
  };
}

export const cardFrom = (ctx: Context, code: string, input: object): Promise<CardData> =>
  runPart(ctx, code, input, CARD);

/** The panel asks at every change of the state, so a card runs again only if its input or code has changed. */
export function createCardRunner(ctx: Context) {
  const last = new Map<string, { digest: string; data: Promise<CardData> }>();

  return function dataOf(name: string): Promise<CardData> {
    const code = runningFiles(ctx.store, name)[PART_FILE] ?? '';
    const input = cardInput(ctx);
    const digest = sha256(code + JSON.stringify(input));

    const known = last.get(name);
    const result = known?.digest === digest ? known : { digest, data: cardFrom(ctx, code, input) };
    last.set(name, result);
    return result.data;
  };
}
