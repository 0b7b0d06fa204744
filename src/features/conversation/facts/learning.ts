// Saves what an answer learned about a person, in that answer's commit. `note_facts` sorts it afterwards.
import type { Context } from '../../../kernel.ts';
import type { Audience } from '../../../lib/audience.ts';
import { top } from '../../../lib/math.ts';
import { termCoverage } from '../../../lib/similarity.ts';
import type { Heard } from '../../../voice/messages.ts';
import type { Episode } from '../../memory/state.ts';
import type { Contacts } from '../contact.ts';
import { MAX_UNSORTED } from '../state.ts';

/** A fact with a smaller share of its terms in what was said is taken to be invented. */
const MIN_COVERAGE = 0.2;

export const isGrounded = (fact: string, said: string) => termCoverage(fact, said) >= MIN_COVERAGE;

/** The message that has the most of a fact's words. */
export function sourceOf(fact: string, messages: readonly Heard[]): Heard | undefined {
  return top(messages, 1, ({ text }) => termCoverage(fact, text))[0];
}

export function noteLearned(
  { people }: Context,
  contacts: Contacts,
  person: Audience,
  {
    learned,
    messages,
    episodes,
  }: { learned: string; messages: readonly Heard[]; episodes: readonly Episode[] },
) {
  const before = people.get(person).notes.map(({ id }) => id);
  const heard = messages.map(({ text }) => text).join('\n');
  if (isGrounded(learned, heard))
    people.note(person, learned, episodes, sourceOf(learned, messages));

  const draftId = people.get(person).notes.find(({ id }) => !before.includes(id))?.id;
  const unsorted = [
    ...(contacts.of(person).unsorted ?? []),
    { ids: messages.map(({ id }) => id), draftId },
  ];
  contacts.update(person, { unsorted: unsorted.slice(-MAX_UNSORTED) });
}
