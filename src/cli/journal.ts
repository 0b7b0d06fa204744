// `hh journal`: a day of the diary.
import type { Input } from './commands.ts';
import { today } from './day.ts';
import { hanging, show } from './print.ts';
import { dateOf } from './values.ts';
import { openView } from './view.ts';

export function run(input: Input) {
  const view = openView(input);
  const [given] = input.args;

  const latest = view.store
    .list('journal')
    .findLast((name) => name.endsWith('.md'))
    ?.replace('.md', '');
  const date = given ? dateOf(given, today(view)) : (latest ?? today(view));
  const text = view.store.read(`journal/${date}.md`) ?? '';

  show(input.flags.json, { date, text }, () =>
    hanging('', text.trim() || view.persona.words.status.noDiary),
  );
}
