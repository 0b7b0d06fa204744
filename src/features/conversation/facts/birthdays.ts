// On waking, plans a word to the owner for each birthday of theirs, or of their people, that is today.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { allIntentions } from '../../intentions/queries.ts';
import type { Intention } from '../../intentions/state.ts';
import { fallsOn } from './dates.ts';

export function planBirthdayWishes({ people, intentions, store, time, dice, persona }: Context) {
  if (!intentions.kinds.get('ask_after')) return;

  const today = time.date();
  const isPlanned = (id: string) =>
    allIntentions(store).some(({ at, from }) => at.startsWith(today) && from?.includes(id));

  const changed = people
    .get(OWNER)
    .notes.filter(
      ({ id, yearly, until }) => yearly && !until && fallsOn(yearly, today) && !isPlanned(id),
    )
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
