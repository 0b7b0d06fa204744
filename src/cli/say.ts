// `hh say`: leaves a message in the inbox, and says at once if the answer will be a while.
import type { Input } from './commands.ts';
import { print } from './print.ts';
import { post, whyNoAnswer } from './talk.ts';
import { speakerOf } from './values.ts';
import { openView } from './view.ts';

export function run(input: Input) {
  const view = openView(input);
  const from = speakerOf(input.flags.as);

  post(view, from, input.args.join(' '));
  print(whyNoAnswer(view, from) ?? view.persona.words.status.delivered(view.persona.name));
}
