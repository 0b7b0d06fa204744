// The facts that the agent knows about each person: adding one, ending one that no longer holds, and
// removing one. They are the `notes` of a person in `people.json`.
import type { Context } from '../../../kernel.ts';
import { type Audience, OWNER } from '../../../lib/audience.ts';
import { withoutCredentials } from '../../../lib/credentials.ts';
import { inherit, type Stamp, type Stamped } from '../../../lib/origin.ts';
import { wordingOf } from '../../../lib/similarity.ts';
import { cut, matchesAny, oneLine } from '../../../lib/text.ts';
import { BUILT_IN_LOCALES } from '../../../locales/index.ts';
import type { ErasableRecord } from '../../../store/erasure/types.ts';
import type { Heard } from '../../../voice/messages.ts';
import { changePerson, recordOfPerson } from '../person.ts';
import { FACT_KINDS, type FactKind, MAX_NOTES, MAX_QUOTE_LENGTH, type Note } from '../state.ts';
import { dateIn, dayOfYearIn, withDates } from './dates.ts';

export interface NewFact {
  text: string;
  /** The default is the kind that its words show. */
  kind?: FactKind;
  /** The day that it is about, as YYYY-MM-DD or, for one that comes every year, as MM-DD. */
  date?: string;
  from?: readonly Stamped[];
  /** The message that told it. */
  message?: Heard;
  /** Whether the owner gave it with `hh about`. */
  isTyped?: boolean;
}

/** If the model named no core kind, or an earlier release saved the fact, its words decide. */
export function kindOf({ kind, text }: Pick<Note, 'kind' | 'text'>): FactKind {
  const isShown = (one: FactKind) =>
    one !== 'other' && BUILT_IN_LOCALES.some(({ facts }) => matchesAny(facts.kinds[one], text));
  return kind && kind !== 'other' ? kind : (FACT_KINDS.find(isShown) ?? 'other');
}

/** Small talk never pushes out a core fact. */
export const isCore = (note: Note) => kindOf(note) !== 'other';

/** Whether the owner wrote it, with `hh about`. */
export const isTyped = ({ origin, from }: Note) => origin === 'owner' && !from?.length;

/**
 * Nearly all facts start alike, so an erasure would take them for repetitions of each other. A fact that
 * the owner typed is their own word, and never counts as a repetition.
 */
export function asErasable(note: Note): ErasableRecord {
  const subjects = BUILT_IN_LOCALES.flatMap(({ facts }) => facts.subjects);
  const text = subjects.reduce((rest, subject) => rest.replace(subject, ''), note.text);

  return { ...note, text, restates: note.from, voice: isTyped(note) ? 'person' : 'agent' };
}

/** The day of a birthday, as MM-DD. For a fact saved by an earlier release, its words decide. */
export function birthdayOf(note: Note): string | undefined {
  if (note.kind || kindOf(note) !== 'birthday') return note.yearly;
  return dayOfYearIn(withDates(note.text, note.at.slice(0, 10)));
}

/**
 * Makes room for a new fact among those of its kind. Past facts go first, then those whose kind only
 * their words show, since "my mum rang" is small talk. Among equals, the oldest go first.
 */
function withRoomFor(added: Note, notes: readonly Note[], limit: number): readonly Note[] {
  if (notes.length < limit) return notes;

  const kind = kindOf(added);

  function worthOf(note: Note): number {
    if (note.until) return 0;
    return note.kind === kind ? 2 : 1;
  }

  const rivals = notes.filter((note) => kindOf(note) === kind);
  const excess = rivals.sort((a, b) => worthOf(a) - worthOf(b)).slice(0, 1 - limit);

  return notes.filter((note) => !excess.includes(note));
}

export type Facts = ReturnType<typeof createFacts>;

export function createFacts(ctx: Context) {
  const { time, dice } = ctx;
  const of = (person: Audience) => recordOfPerson(ctx, person).notes;

  /** A portrait that may say what is no longer so is dropped, and the night writes another. */
  function change(person: Audience, edit: (notes: Note[]) => Note[], keepsPortrait: boolean) {
    changePerson(ctx, person, ({ notes, portrait }) => ({
      notes: edit(notes),
      portrait: keepsPortrait ? portrait : undefined,
    }));
  }

  function noteFor(
    person: Audience,
    { text: given, kind: named, date = '', from = [], message, isTyped }: NewFact,
  ): Note {
    const at = message?.at ?? time.iso();
    const text = withDates(oneLine(withoutCredentials(given)), at.slice(0, 10));
    const kind = kindOf({ kind: named, text });
    const teller = isTyped || person === OWNER ? 'owner' : 'guest';
    const origin = isTyped || message ? teller : 'self';
    const own: Stamp = { origin, audience: person, from: message && [message.id] };

    return {
      id: dice.id(),
      at,
      text,
      kind: named ?? 'other',
      ...(kind === 'birthday'
        ? { yearly: dayOfYearIn(date) ?? dayOfYearIn(text) }
        : { date: dateIn(date) ?? dateIn(text) }),
      ...(message && {
        source: { id: message.id, quote: cut(oneLine(message.text), MAX_QUOTE_LENGTH) },
      }),
      ...inherit(from, own),
    };
  }

  /** Returns the new fact, or the one that already says so. */
  function add(person: Audience, fact: NewFact): Note {
    const note = noteFor(person, fact);
    const known = of(person).find(
      ({ text, until }) => !until && wordingOf(text) === wordingOf(note.text),
    );
    const limit = person === OWNER ? MAX_NOTES.owner : MAX_NOTES.guest;

    if (!known) change(person, (notes) => [...withRoomFor(note, notes, limit), note], true);
    return known ?? note;
  }

  /** Keeps a fact as past, from this date on. */
  function end(person: Audience, id: string, until: string) {
    change(
      person,
      (notes) => notes.map((note) => (note.id === id ? { ...note, until } : note)),
      false,
    );
  }

  function remove(person: Audience, ids: readonly string[], keepsPortrait = false) {
    if (!of(person).some(({ id }) => ids.includes(id))) return;
    change(person, (notes) => notes.filter(({ id }) => !ids.includes(id)), keepsPortrait);
  }

  return { of, add, end, remove };
}
