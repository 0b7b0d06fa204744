// `hh forget`: takes a record, and all that derives from it, out of its mind.
import { cut, oneLine } from '../lib/text.ts';
import type { Forgotten } from '../store/erasure.ts';
import { askLife } from './ask.ts';
import type { Input } from './commands.ts';
import { lookInto } from './look.ts';
import { show, table } from './print.ts';

const KEPT =
  'None of it will reach a prompt again. The story, diary, notes and logs keep what they had.';

function render(heading: string, forgotten: Forgotten[]): string {
  const rows = forgotten.map(({ kind, text }) => [`  ${kind}`, cut(oneLine(text), 100)]);
  return `${heading}\n${table(rows)}`;
}

export async function run(input: Input) {
  const { json, preview } = input.flags;
  const [id = ''] = input.args;

  if (preview) {
    return lookInto(input, 'memory', ({ memory }) =>
      show(json, memory.forget(id, { preview: true }), (all) => render('This would go:', all)),
    );
  }

  const forgotten = await askLife<Forgotten[]>(input, 'forget', { id });
  show(json, forgotten, (all) => `${render('Forgotten:', all)}\n\n${KEPT}`);
}
