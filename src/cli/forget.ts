// `hh forget`: erases a record, and every record that derives from it.
import { cut, oneLine } from '../lib/text.ts';
import type { Erased } from '../store/erasure.ts';
import { askLife } from './ask.ts';
import type { Input } from './commands.ts';
import { withService } from './open.ts';
import { show, table } from './print.ts';

const WHAT_STAYS =
  'None of it will reach a prompt again. The story, diary, notes and logs keep what they had.';

function render(heading: string, erased: Erased[]): string {
  const rows = erased.map(({ kind, text }) => [`  ${kind}`, cut(oneLine(text), 100)]);
  return `${heading}\n${table(rows)}`;
}

export async function run(input: Input) {
  const { json, preview } = input.flags;
  const [id = ''] = input.args;

  if (preview) {
    return withService(input, 'memory', ({ store }) =>
      show(json, store.erase(id, { preview: true }), (all) => render('This would go:', all)),
    );
  }

  const erased = await askLife<Erased[]>(input, 'forget', { id });
  show(json, erased, (all) => `${render('Forgotten:', all)}\n\n${WHAT_STAYS}`);
}
