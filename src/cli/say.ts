// `hh say`: leaves a message in the inbox.
import { OWNER } from '../lib/audience.ts';
import { clockTimeOf } from '../lib/calendar.ts';
import { createDice } from '../lib/dice.ts';
import { Fault } from '../lib/fault.ts';
import { oneLine } from '../lib/text.ts';
import { openInbox } from '../voice/inbox.ts';
import type { Input } from './commands.ts';
import { print } from './print.ts';
import { openView } from './view.ts';

const MAX_NAME_LENGTH = 40;

/** A guest's name is set under its channel, so that no name makes a guest the owner. */
function speaker(as: unknown): string {
  if (as === undefined) return OWNER;

  const name = oneLine(`${as}`);
  if (!name || name.length > MAX_NAME_LENGTH) {
    throw new Fault('usage', `--as needs a name of 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  return `cli:${name}`;
}

export function run(input: Input) {
  const { store, persona, calendar } = openView(input);
  const id = createDice(`${Math.random()}`).id();
  openInbox(store).post({
    id,
    at: calendar.iso(Date.now()),
    from: speaker(input.flags.as),
    text: input.args.join(' '),
  });

  const { phase, until } = store.doc('self.json', { phase: '', until: '' }).get();
  const say = persona.words.status;

  if (!store.writer()) print(say.keptForLater(persona.name));
  else if (phase === 'asleep') print(say.asleep(persona.name, clockTimeOf(until)));
  else print(say.delivered(persona.name));
}
