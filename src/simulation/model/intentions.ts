// The simulated model's understanding of a message that starts, moves or drops an intention.

import type { Entry } from '../../features/intentions/form.ts';
import type { Context } from '../../kernel.ts';
import { addressesIn } from '../../lib/address.ts';
import { addDays, weekdayOf } from '../../lib/calendar.ts';
import { createDraw } from '../../lib/deck.ts';
import { dataFor } from '../data/index.ts';
import type { SpokenTime } from '../data/talk-types.ts';
import { intentionIn, itemNumber, type Material } from './material.ts';

/** The answer to one message, and what it records. */
export interface Response {
  words: string;
  entry?: Partial<Entry>;
}

const DATE = /\d{4}-\d\d-\d\d/;
/** A time with its weekday, in brackets. */
const WRITTEN_AT = /\[\S+ (\d{4}-\d\d-\d\d) /;

/** The task says when a late message was written. Otherwise its first date is today's. */
function dateOfMessage(task: string): string {
  return WRITTEN_AT.exec(task)?.[1] ?? DATE.exec(task)?.[0] ?? '';
}

function whenOf({ time, days, weekday }: SpokenTime, task: string): string {
  if (days === undefined && weekday === undefined) return time;

  const today = dateOfMessage(task);
  const daysToWeekday = (((weekday ?? 0) - weekdayOf(today) + 6) % 7) + 1;
  return `${addDays(today, days ?? daysToWeekday)} ${time}`;
}

export function createResponder({ dice, persona }: Context) {
  const { everyday, model } = dataFor(persona);
  const { patterns, agrees, ...phrases } = model.intentions;
  const draw = createDraw(dice);

  const agree = (words: string, entry: Partial<Entry>): Response => ({
    words,
    entry: { about: '', url: '', when: '', words: '', ...entry },
  });

  /** Returns the time that a message names, with the words that name it. */
  function timeIn(message: string, task: string) {
    const spoken = everyday.times.find(({ words }) => message.includes(words));
    if (spoken) return { said: spoken.words, when: whenOf(spoken, task), repeat: spoken.repeat };

    const minutes = patterns.minutes.exec(message);
    const hours = patterns.hours.exec(message);
    if (minutes) return { said: minutes[0], when: `+${minutes[1]}m` };
    return hours ? { said: hours[0], when: `+${hours[1]}h` } : undefined;
  }

  function aboutReminder(message: string, material: Material): Response | undefined {
    const { said = '', ...schedule } = timeIn(message, material.task()) ?? {};
    const [, about] = patterns.remind.exec(message.replace(said, '')) ?? [];
    if (!about) return undefined;

    const planned = (task: string) => ({ ...schedule, words: draw(phrases.reminders)(task) });
    const isDrop = patterns.drop.test(message);
    if (!isDrop && !said) return { words: phrases.asksWhen };

    if (!isDrop && !patterns.move.test(message)) {
      return agree(draw(phrases.promises)(about), { kind: 'remind', about, ...planned(about) });
    }

    const line = material('intentions').find((one) => message.includes(intentionIn(one).about));
    if (!line) return { words: phrases.noSuchReminder };

    const target = { kind: 'remind', which: itemNumber(line) };
    return isDrop
      ? agree(draw(agrees.drop), { ...target, change: 'drop' })
      : agree(draw(agrees.move), {
          ...target,
          change: 'move',
          ...planned(intentionIn(line).about),
        });
  }

  function aboutHappening(message: string, material: Material): Response | undefined {
    const { about } = everyday.happenings.find((one) => message.includes(one.about)) ?? {};
    const day = everyday.days.find(({ words }) => message.includes(words));
    if (!about || !day) return undefined;

    const when = whenOf(day, material.task());
    return agree(draw(agrees.ask_after), { kind: 'ask_after', about, when });
  }

  /** Returns undefined for a message that has nothing to do with an intention. */
  return function respond(message: string, material: Material): Response | undefined {
    const [url] = addressesIn(message);
    if (url) return agree(draw(agrees.read), { kind: 'read', url });

    const [, about] = patterns.lookUp.exec(message) ?? [];
    if (about) return agree(draw(agrees.look_up), { kind: 'look_up', about });

    return aboutReminder(message, material) ?? aboutHappening(message, material);
  };
}
