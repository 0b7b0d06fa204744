// The plugin that defines the built-in cards and their routes. It is loaded only to serve the panel.
import type { Context } from '../../kernel.ts';
import { createActions } from '../helpers/actions.ts';
import { createLabels } from '../helpers/labels.ts';
import { createSnapshot } from '../helpers/snapshot.ts';
import { beliefDetails } from '../routes/belief-details.ts';
import { forget } from '../routes/forget.ts';
import { say } from '../routes/say.ts';
import { stepDetails } from '../routes/step-details.ts';
import { about } from './about.ts';
import { beliefs } from './beliefs.ts';
import { bets } from './bets.ts';
import { calls } from './calls.ts';
import { clock } from './clock.ts';
import { conversation } from './conversation.ts';
import { day } from './day.ts';
import { drives } from './drives.ts';
import { following } from './following.ts';
import { grown } from './grown.ts';
import { growth } from './growth.ts';
import { intentions } from './intentions.ts';
import { interests } from './interests.ts';
import { journal } from './journal.ts';
import { letter } from './letter.ts';
import { money } from './money.ts';
import { mood } from './mood.ts';
import { notes } from './notes.ts';
import { outbox } from './outbox.ts';
import { presence } from './presence.ts';
import { pursuits } from './pursuits.ts';
import { questions } from './questions.ts';
import { settings } from './settings.ts';
import { sources } from './sources.ts';

/** In their order on the page. Each card names its own view. */
const CARDS = [
  presence,
  day,
  clock,
  mood,
  drives,

  conversation,

  outbox,
  intentions,
  about,

  beliefs,
  questions,
  interests,
  sources,
  bets,
  grown,

  journal,
  letter,
  notes,
  pursuits,
  following,

  money,
  settings,
  growth,
  calls,
];
const ROUTES = [say, stepDetails, beliefDetails, forget];

export const name = 'cards';

// Saved state is read through queries, so a card works while its feature's plugin is disabled.
export const inject = [
  'config',
  'persona',
  'store',
  'time',
  'panel',

  // These give what is not saved: definitions, forecasts, and the way to send a message.
  'clock',
  'drives',
  'energy',
  'acts',
  'life',
  'outbox',
  'conversation',
];

export function apply(ctx: Context) {
  const helpers = {
    labels: createLabels(ctx),
    snapshot: createSnapshot(ctx),
    actions: createActions(ctx),
  };
  for (const define of [...CARDS, ...ROUTES]) define(ctx, helpers);
}
