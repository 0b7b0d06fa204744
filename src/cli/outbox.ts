// `hh outbox`: lists the drafts that wait for the owner. It also takes `approve`, `reject` and `edit`.

import { Fault } from '../lib/fault.ts';
import { minuteOf } from '../lib/format.ts';
import { t } from '../lib/translate.ts';
import { pendingDrafts } from '../voice/queries.ts';
import type { Draft } from '../voice/state.ts';
import type { Input } from './commands.ts';
import { openView } from './open.ts';
import { hanging, show } from './print.ts';

const draftLines = ({ id, at, title, text }: Draft) =>
  `${hanging(`${id}  ${minuteOf(at)}  `, `${title}`)}\n\n${hanging('    ', `${text}`)}`;

export async function run(input: Input) {
  const [verb, ...args] = input.args;

  if (verb === 'approve' || verb === 'reject') {
    return (await import('./decide.ts'))[verb]({ ...input, args });
  }
  if (verb !== undefined && verb !== 'edit') {
    throw new Fault(
      'usage',
      t`"hh outbox" takes "approve ID", "reject ID" or "edit ID", not "${verb}".`,
    );
  }

  const { store, words } = await openView(input);
  const say = words.story.outbox;

  if (verb === 'edit') {
    const edited = await (await import('./edit-draft.ts')).editDraft(input, pendingDrafts(store));
    return show(
      input.flags.json,
      edited,
      () => `${draftLines(edited)}\n\n${say.edited(edited.id)}`,
    );
  }
  show(input.flags.json, pendingDrafts(store), (drafts) =>
    drafts.length === 0 ? say.empty : [...drafts.map(draftLines), say.howTo].join('\n\n'),
  );
}
