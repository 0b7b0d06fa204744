// `hh journal`: a day of the diary.
import { diaryDates, diaryOf } from '../features/reflection/queries.ts';
import type { Input } from './commands.ts';
import { dateOf } from './dates.ts';
import { today } from './day.ts';
import { openView } from './open.ts';
import { hanging, show } from './print.ts';

export async function run(input: Input) {
  const view = await openView(input);
  const [given] = input.args;

  const date = given
    ? dateOf(given, today(view), view.words)
    : (diaryDates(view.store).at(-1) ?? today(view));
  const text = diaryOf(view.store, date) ?? '';

  show(input.flags.json, { date, text }, () =>
    hanging('', text.trim() || view.words.commands.status.noDiary),
  );
}
