// `hh intentions`: what the agent has said that it will do, and moving or dropping one.

import { allIntentions, openIntentions } from '../features/intentions/queries.ts';
import type { Intention } from '../features/intentions/state.ts';
import { audienceOf, OWNER } from '../lib/audience.ts';
import { Fault } from '../lib/fault.ts';
import { minuteOf } from '../lib/format.ts';
import { oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { nameFor } from '../locales/people.ts';
import type { Words } from '../locales/types.ts';
import { askLife, refuseSimulated } from './ask.ts';
import type { Input } from './commands.ts';
import { openView } from './open.ts';
import { show, table } from './print.ts';

const USAGE = t`"hh intentions" takes "drop ID" or "move ID WHEN".`;

function summaryOf({ id, kind, about, url, when, repeat, status, person }: Intention) {
  return { id, kind, about, url, when, repeat: repeat?.period, status, person };
}

type Summary = ReturnType<typeof summaryOf>;

function rowOf({ id, kind, about, url, when, repeat, status, person }: Summary, words: Words) {
  const say = words.commands.intentions;
  const remarks = [
    repeat && say.periods[repeat],
    person !== OWNER && say.forGuest(nameFor(OWNER, audienceOf(person), words)),
    status !== 'open' && say.statuses[status],
  ].filter(Boolean);

  const subject = [oneLine(about), url, remarks.length > 0 && `(${remarks.join(', ')})`];
  const soon = status === 'open' ? say.soon : '';
  const time = when ? minuteOf(when) : soon;
  return [id, say.kinds[kind] ?? kind, time, subject.filter(Boolean).join('  ')];
}

async function change(input: Input) {
  const [verb, id, ...when] = input.args;
  const isValid = verb === 'move' ? when.length > 0 : verb === 'drop' && when.length === 0;
  if (!id || !isValid) throw new Fault('usage', USAGE);
  refuseSimulated(input);

  const changed = await askLife<Intention>(input, `${verb}-intention`, {
    id,
    when: when.join(' '),
  });
  const { words } = await openView(input, () => {});
  show(input.flags.json, summaryOf(changed), (summary) => table([rowOf(summary, words)]));
}

export async function run(input: Input) {
  if (input.args.length > 0) return change(input);

  const { store, words } = await openView(input);
  const intentions = input.flags.all ? allIntentions(store) : openIntentions(store);

  show(input.flags.json, intentions.map(summaryOf), (all) =>
    all.length > 0 ? table(all.map((one) => rowOf(one, words))) : words.commands.intentions.none,
  );
}
