// On waking, plans a message to the owner for each birthday of theirs, or of their people, that is today.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { allIntentions } from '../../intentions/queries.ts';
import type { Intention } from '../../intentions/state.ts';
import type { Note } from '../state.ts';
import { fallsOn } from './dates.ts';
import { birthdayOf } from './facts.ts';

function birthdaysToday({ people, time }: Context): Note[] {
  return people.get(OWNER).notes.filter((note) => {
    const day = birthdayOf(note);
    return day && !note.until && fallsOn(day, time.date());
  });
}

/** Whether this is the message for a birthday that is over, or that it no longer knows of. */
export function isStaleWish(ctx: Context, { isOccasion, from = [] }: Intention): boolean {
  return !!isOccasion && !birthdaysToday(ctx).some(({ id }) => from.includes(id));
}

export function planBirthdayWishes(ctx: Context) {
  const { intentions, store, time, dice, persona } = ctx;
  if (!intentions.kinds.get('ask_after')) return;

  for (const wish of intentions.open()) {
    if (isStaleWish(ctx, wish)) intentions.drop(wish);
  }

  const today = time.date();
  const isPlanned = (id: string) =>
    allIntentions(store).some(({ at, from }) => at.startsWith(today) && from?.includes(id));

  const changed = birthdaysToday(ctx)
    .filter(({ id }) => !isPlanned(id))
    .map(
      ({ id, text }): Intention => ({
        id: dice.id(),
        at: time.iso(),
        kind: 'ask_after',
        about: text,
        isOccasion: true,
        when: time.iso(),
        status: 'open',
        person: OWNER,
        heard: '',
        language: persona.locale.language,
        origin: 'owner',
        audience: OWNER,
        from: [id],
      }),
    );

  if (changed.length > 0) intentions.record({ notes: [], changed }, []);
}
