// `hh forget`: takes a record, and all that derives from it, out of its mind.
import { cut, oneLine } from '../lib/text.ts';
import type { Forgotten } from '../mind/forget.ts';
import { askLife } from './ask.ts';
import type { Input } from './commands.ts';
import { show, table } from './print.ts';

const KEPT =
  'None of it will reach a prompt again. The story, diary, notes and logs keep what they had.';

export async function run(input: Input) {
  const forgotten = await askLife<Forgotten[]>(input, 'forget', { id: input.args[0] });

  show(input.flags.json, forgotten, () => {
    const rows = forgotten.map(({ kind, text }) => [`  ${kind}`, cut(oneLine(text), 100)]);
    return `Forgotten:\n${table(rows)}\n\n${KEPT}`;
  });
}
