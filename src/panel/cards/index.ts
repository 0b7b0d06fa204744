// The plugin that defines the built-in cards and their routes. Only `hh serve` loads it.
import type { Context } from '../../kernel.ts';
import { createLabels } from '../helpers/labels.ts';
import { createSnapshot } from '../helpers/snapshot.ts';
import { beliefDetails } from '../routes/belief-details.ts';
import { stepDetails } from '../routes/step-details.ts';
import { beliefs } from './beliefs.ts';
import { bets } from './bets.ts';
import { clock } from './clock.ts';
import { conversation } from './conversation.ts';
import { day } from './day.ts';
import { drives } from './drives.ts';
import { growth } from './growth.ts';
import { interests } from './interests.ts';
import { journal } from './journal.ts';
import { money } from './money.ts';
import { mood } from './mood.ts';
import { outbox } from './outbox.ts';
import { presence } from './presence.ts';
import { questions } from './questions.ts';
import { sources } from './sources.ts';

/** In their order on the page. */
const CARDS = [
  ...[growth, presence, day],
  ...[clock, conversation, mood, drives, questions, outbox],
  ...[beliefs, journal, interests, sources, bets, money],
];
const ROUTES = [stepDetails, beliefDetails];

export const name = 'cards';

// Saved state is read through queries, so a card works while its feature's plugin is disabled. The
// second row gives what is not saved: definitions, forecasts, and the way to send a message.
export const inject = [
  ...['config', 'persona', 'store', 'time', 'panel'],
  ...['clock', 'drives', 'energy', 'acts', 'life', 'conversation'],
];

export function apply(ctx: Context) {
  const helpers = { labels: createLabels(ctx), snapshot: createSnapshot(ctx) };
  for (const define of [...CARDS, ...ROUTES]) define(ctx, helpers);
}
