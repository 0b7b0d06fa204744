// The built-in cards. They are a plugin like anyone's, which only `hh serve` loads.
import type { Context } from '../../kernel.ts';
import { beliefs } from './beliefs.ts';
import { bets } from './bets.ts';
import { clock } from './clock.ts';
import { conversation } from './conversation.ts';
import { day } from './day.ts';
import { drives } from './drives.ts';
import { grounds } from './grounds.ts';
import { growth } from './growth.ts';
import { interests } from './interests.ts';
import { journal } from './journal.ts';
import { createKit } from './kit.ts';
import { money } from './money.ts';
import { mood } from './mood.ts';
import { outbox } from './outbox.ts';
import { presence } from './presence.ts';
import { questions } from './questions.ts';
import { sources } from './sources.ts';
import { why } from './why.ts';

/** In the order of the page. */
const PARTS = [
  ...[growth, presence, day, why],
  ...[clock, conversation, mood, drives, questions, outbox],
  ...[beliefs, grounds, journal, interests, sources, bets, money],
];

export const name = 'cards';
export const inject = [
  ...['config', 'persona', 'store', 'time', 'story', 'health', 'budget', 'panel'],
  ...['clock', 'drives', 'mood', 'energy', 'acts', 'life', 'conversation', 'outbox'],
  ...['memory', 'beliefs', 'threads', 'interests', 'sources', 'bets'],
];

export function apply(ctx: Context) {
  const kit = createKit(ctx);
  for (const define of PARTS) define(ctx, kit);
}
