// `hh self`: shows the agent's picture of itself with the changes that it has made, and undoes one.

import { type SelfChange, selfChanges, UNDO_SELF } from '../features/reflection/queries.ts';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { withoutMarks } from '../voice/marked-lines.ts';
import { askLife } from './ask.ts';
import type { Input } from './commands.ts';
import { openView, type View } from './open.ts';
import { hanging, paragraphs, show } from './print.ts';

function describe({ id, at, added, removed, undoneAt }: SelfChange, { words }: View): string {
  const heading = [at.slice(0, 10), id, undoneAt && words.commands.self.undone];

  return [
    heading.filter(Boolean).join('  '),
    ...removed.map(({ text }) => hanging('  - ', text)),
    ...(added ? [hanging('  + ', added)] : []),
  ].join('\n');
}

export async function run(input: Input) {
  const [action, id] = input.args;
  const { json, dry } = input.flags;
  const view = await openView(input);
  const say = view.words.commands.self;

  if (action && (action !== 'undo' || dry)) {
    throw new Fault('usage', t`Use "hh self", or "hh self undo [ID]" without --dry.`);
  }
  if (action) {
    const change = await askLife<SelfChange>(input, UNDO_SELF, { id });
    return show(json, change, () => `${say.wasUndone}\n${describe(change, view)}`);
  }

  const text = withoutMarks(view.persona.text('self.md'));
  const changes = selfChanges(view.store);
  const history = changes.map((change) => describe(change, view));

  show(json, { text, changes }, () =>
    paragraphs(text, history.length > 0 ? say.changes : say.noChanges, ...history),
  );
}
