// `hh say`: adds a message to the inbox, and says at once if the answer will be late.

import { whyNoAnswer } from '../features/conversation/queries.ts';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import type { Input } from './commands.ts';
import { openView } from './open.ts';
import { print } from './print.ts';
import { noticeOfDanger, post } from './talk.ts';
import { speakerOf } from './values.ts';

export async function run(input: Input) {
  const view = await openView(input);
  const from = speakerOf(input.flags.as);
  const text = input.args.join(' ');
  const files = input.lists?.attach;
  const { again, edit } = input.flags;

  if (again || edit) {
    if (files || (again && (edit || text))) {
      throw new Fault(
        'usage',
        t`Use "hh say --again" alone, or "hh say --edit TEXT" with no file.`,
      );
    }
    await (await import('./redo.ts')).redo(input, view, from, edit ? text : undefined);
    print(view.words.commands.status.takenBack);
  } else if (files) {
    const { attach } = await import('./attach.ts');
    attach(view, from, input.args, files);
  } else {
    post(view, from, text);
  }

  const notice = (await noticeOfDanger(view, text)) ?? whyNoAnswer(view, from, view.words);
  print(notice ?? view.words.commands.status.delivered(view.persona.name));
}
