// `hh say`: adds a message to the inbox, and says at once if the answer will be late.
import type { Input } from './commands.ts';
import { openView } from './open.ts';
import { print } from './print.ts';
import { post, whyNoAnswer } from './talk.ts';
import { speakerOf } from './values.ts';

export async function run(input: Input) {
  const view = await openView(input);
  const from = speakerOf(input.flags.as);

  post(view, from, input.args.join(' '));
  print(whyNoAnswer(view, from) ?? view.words.commands.status.delivered(view.persona.name));
}
