// How the agent is to deal with each person just now: how often it writes first, whether it has been
// asked for quiet, its last slips, and whether they may be in danger.
import type { Context } from '../../kernel.ts';
import type { Audience } from '../../lib/audience.ts';
import { clamp } from '../../lib/math.ts';
import { matchesAny, sentences } from '../../lib/text.ts';
import { DAY, HOUR } from '../../lib/units.ts';
import type { Locale, SpeechPatterns } from '../../locales/types.ts';
import { dayAndTime } from '../intentions/queries.ts';
import { contactWith } from './queries.ts';
import { CONTACTS, type Contact, MAX_PEOPLE } from './state.ts';

export const CONTACT_CHANGES = ['same', 'more', 'less', 'pause', 'resume'] as const;

/** A person's request about being written to. `days` is the length of a pause, or 0 if they gave none. */
export interface ContactRequest {
  change: Exclude<(typeof CONTACT_CHANGES)[number], 'same'>;
  days: number;
}

export const MAX_PAUSE_DAYS = 365;
const DEFAULT_PAUSE_DAYS = 3;
/** Each request for more or less divides or multiplies the gaps by this, at most this many times. */
const PACE = { factor: 3, maxSteps: 2 };

/** The request that a sentence clearly makes. It counts whatever the model says. */
export function contactRequestIn(
  text: string,
  patterns: SpeechPatterns,
): ContactRequest | undefined {
  const { asksForMore: more, asksForLess: less, asksForPause: pause } = patterns;
  const lengths = [
    { days: 30, patterns: patterns.forAMonth },
    { days: 7, patterns: patterns.forAWeek },
    { days: 1, patterns: patterns.forADay },
  ];

  for (const sentence of sentences(text.replaceAll('’', "'"))) {
    const length = lengths.find((one) => matchesAny(one.patterns, sentence));
    if (matchesAny(less, sentence)) return { change: 'less', days: 0 };
    if (matchesAny(more, sentence)) return { change: 'more', days: 0 };
    if (matchesAny(pause, sentence)) return { change: 'pause', days: length?.days ?? 0 };
  }
}

export type Contacts = ReturnType<typeof createContacts>;

export function createContacts({ store, time, config }: Context) {
  const of = (person: Audience) => contactWith(store, person);

  function update(person: Audience, changes: Partial<Contact>) {
    const changed = { ...of(person), ...changes };
    if (JSON.stringify(changed) === JSON.stringify(of(person))) return;

    store.open(CONTACTS).update((state) => {
      const others = state.contacts.filter(({ id }) => id !== person);
      state.contacts = [changed, ...others].slice(0, MAX_PEOPLE);
    });
  }

  /** A gap from `outbound.gaps`, in milliseconds, at the pace that this person has asked for. */
  function gapMs(person: Audience, gap: keyof typeof config.outbound.gaps): number {
    return config.outbound.gaps[gap] * HOUR * PACE.factor ** -of(person).pace;
  }

  /** What a request changes, and the words that confirm it. It saves nothing. */
  function effectOf(person: Audience, { change, days }: ContactRequest, locale: Locale) {
    const say = locale.story.contact;
    if (change === 'resume') return { changes: { pausedUntil: undefined }, note: say.resume };

    if (change === 'pause') {
      const pausedUntil = time.iso(time.now() + (days || DEFAULT_PAUSE_DAYS) * DAY);
      return { changes: { pausedUntil }, note: say.pause(dayAndTime(pausedUntil, locale)) };
    }

    const pace = clamp(
      of(person).pace + (change === 'more' ? 1 : -1),
      -PACE.maxSteps,
      PACE.maxSteps,
    );
    const changes = change === 'more' ? { pace, pausedUntil: undefined } : { pace };
    return { changes, note: say[change] };
  }

  const isPaused = (person: Audience) => time.now() < Date.parse(of(person).pausedUntil ?? '');

  return { of, update, gapMs, effectOf, isPaused };
}
