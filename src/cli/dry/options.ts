// Parses the arguments of `hh dry`.

import { type Calendar, createCalendar, hoursOf, isDate } from '../../lib/calendar.ts';
import { Fault } from '../../lib/fault.ts';
import { t } from '../../lib/translate.ts';
import { HOUR } from '../../lib/units.ts';
import { locate } from '../../runtime/paths.ts';
import { loadPersona } from '../../runtime/persona.ts';
import { findPersona } from '../../runtime/persona-folder.ts';
import { OWNER_KINDS } from '../../simulation/owner.ts';
import type { Input } from '../commands.ts';
import { countOf } from '../values.ts';

const MAX_DAYS = 36_500;
/** A date, with an optional time and offset. */
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:\d\d)?)?$/;

/** The instant at which the calendar's zone shows a local time, which is given as if it were UTC. */
function instantOf(localTime: number, calendar: Calendar): number {
  const offsetAt = (at: number) => Date.parse(`${calendar.iso(at).slice(0, 19)}Z`) - at;

  // The offset is looked up twice, because it can change between the estimate and the instant.
  const estimate = localTime - offsetAt(localTime);
  return Math.round(localTime - offsetAt(estimate));
}

/** The defaults are today, the persona's waking time and the persona's time zone. */
function parseStart(given: unknown, home: string | undefined): number {
  const { timezone, rhythm } = loadPersona(findPersona(locate(home)).source, () => {});
  const calendar = createCalendar(timezone);

  const [, date = '', time, offset] = ISO_TIME.exec(`${given ?? calendar.date(Date.now())}`) ?? [];
  const parsed = time
    ? Date.parse(`${date}T${time}${offset ?? 'Z'}`)
    : Date.parse(date) + hoursOf(rhythm.wake) * HOUR;

  if (!isDate(date) || Number.isNaN(parsed)) {
    const message = t`--start must be a time such as 2027-03-09T08:00:00Z, not "${given}".`;
    throw new Fault('usage', message);
  }
  return offset ? parsed : instantOf(parsed, calendar);
}

function parseOwnerKind(given: unknown = 'quiet') {
  const kind = OWNER_KINDS.find((one) => one === given);
  if (kind) return kind;

  throw new Fault('usage', t`--owner must be ${OWNER_KINDS.join(', ')}; not "${given}".`);
}

export function parseOptions({ home, args, flags }: Input) {
  const steps = countOf(args[0], t`The number of steps`);
  const days = countOf(flags.days, '--days', MAX_DAYS) ?? (steps ? Infinity : 1);

  const simulation = {
    seed: `${flags.seed ?? Math.floor(Math.random() * 1e6)}`,
    start: parseStart(flags.start, home),
    backend: flags.backend as string | undefined,
    owner: parseOwnerKind(flags.owner),
  };
  return { steps, days, simulation };
}
