// `hh say`: leaves a message in the inbox.
import { clockTimeOf } from '../lib/calendar.ts';
import { createDice } from '../lib/dice.ts';
import { openInbox } from '../voice/inbox.ts';
import type { Input } from './commands.ts';
import { print } from './print.ts';
import { speakerOf } from './values.ts';
import { openView } from './view.ts';

export function run(input: Input) {
  const { store, persona, calendar } = openView(input);
  const id = createDice(`${Math.random()}`).id();
  openInbox(store).post({
    id,
    at: calendar.iso(Date.now()),
    from: speakerOf(input.flags.as),
    text: input.args.join(' '),
  });

  const { phase, until } = store.doc('self.json', { phase: '', until: '' }).get();
  const say = persona.words.status;

  if (!store.writer()) print(say.keptForLater(persona.name));
  else if (phase === 'asleep') print(say.asleep(persona.name, clockTimeOf(until)));
  else print(say.delivered(persona.name));
}
