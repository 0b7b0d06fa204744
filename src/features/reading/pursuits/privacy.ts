// Makes the pursuit of a topic the owner's alone, with its note, when the topic becomes private.
import { isPublic, OWNER } from '../../../lib/audience.ts';
import type { Store } from '../../../store/types.ts';
import { allPursuits } from '../queries.ts';
import { NOTES, PRIVATE_NOTE } from '../state.ts';
import { PURSUITS } from './state.ts';

/** The pages that it has read in public, and the beliefs from them, stay public. */
export function makePursuitPrivate(store: Store, topicId: string) {
  const pursuit = allPursuits(store).find(({ cause }) => cause === topicId);
  if (!pursuit || !isPublic(pursuit)) return;

  const note = pursuit.note.replace(/\.md$/, PRIVATE_NOTE);
  store.write(`${NOTES.file}/${note}`, store.read(`${NOTES.file}/${pursuit.note}`));
  store.write(`${NOTES.file}/${pursuit.note}`, undefined);

  store.open(PURSUITS).update((state) => {
    state.pursuits = state.pursuits.map((one) =>
      one.id === pursuit.id ? { ...one, note, audience: OWNER } : one,
    );
  });
}
