// portray: at night, writes a short portrait of each person of whom it has learned something, and gives
// their new facts other words to be found by.
import type { Context } from '../../../kernel.ts';
import { mayHear, OWNER } from '../../../lib/audience.ts';
import { numbered } from '../../../lib/numbered.ts';
import * as s from '../../../lib/schema.ts';
import type { Act, Outcome } from '../../../loop/acts.ts';
import { isCore } from '../facts/facts.ts';
import { factLine } from '../facts/wording.ts';
import { changePerson } from '../person.ts';
import { allPeople } from '../queries.ts';
import { MAX_PORTRAIT_LENGTH, type Note, type Person } from '../state.ts';

/** What does not fit in one night waits for the next. */
const MAX = { people: 2, newFacts: 20, otherFacts: 40, wordsLength: 100 };

const needsWords = ({ words, until }: Note) => words === undefined && !until;

const needsPortrait = ({ notes, portrait }: Person) =>
  notes.some(needsWords) || (!portrait && notes.some(({ until }) => !until));

export function portray(ctx: Context): Act {
  const { locale } = ctx.persona;
  const prompt = locale.prompts.portrait;

  async function portrayOne({ id: person, notes, portrait }: Person) {
    const lineOf = (note: Note) => factLine(note, undefined, locale);
    const allowed = notes.filter(({ audience }) => mayHear(person, audience));
    const fresh = allowed.filter(needsWords).slice(-MAX.newFacts);
    const others = allowed
      .filter((note) => !fresh.includes(note))
      .sort((a, b) => Number(isCore(a)) - Number(isCore(b)));
    const list = numbered(fresh, lineOf);

    const entry = s.object({
      fact: list.oneOrNone(prompt.fact),
      words: s.string({ maxLength: MAX.wordsLength, description: prompt.otherWords }),
    });

    const answer = await ctx.engine.ask({
      name: 'portrait',
      tier: 'deep',
      schema: s.object({
        portrait: s.string({ maxLength: MAX_PORTRAIT_LENGTH, description: prompt.portrait }),
        words: s.array(entry, { maxItems: MAX.newFacts, description: prompt.words }),
      }),
      mayOmit: ['words', 'fact'],
      text: prompt.text,
      system: ctx.voice.opening(),
      material: {
        before: portrait?.text ?? '',
        known: { log: others.slice(-MAX.otherFacts).map(lineOf) },
        new: list.lines,
      },
      maxTokens: 1200,
      mayBeRefused: true,
      fatigue: { level: ctx.energy.fatigue().level },
    });

    // A fact that got no words gets an empty list, so that it is not asked about again.
    const wordsById = new Map(
      notes
        .filter((note) => fresh.includes(note) || !allowed.includes(note))
        .map(({ id }) => [id, '']),
    );
    for (const { fact, words } of answer.words) wordsById.set(list.itemAt(fact)?.id ?? '', words);

    changePerson(ctx, person, (current) => {
      const isOutdated = notes.some((note) => !current.notes.includes(note));
      return {
        notes: current.notes.map((note) => ({
          ...note,
          words: wordsById.get(note.id) ?? note.words,
        })),
        portrait: isOutdated ? undefined : { at: ctx.time.iso(), text: answer.portrait },
      };
    });
  }

  async function run(): Promise<Outcome> {
    const due = allPeople(ctx.store).filter(needsPortrait);
    const ownerFirst = due
      .sort((a, b) => Number(b.id === OWNER) - Number(a.id === OWNER))
      .slice(0, MAX.people);

    for (const person of ownerFirst) await portrayOne(person);
    return { ok: true, details: { portraits: ownerFirst.length } };
  }

  return { name: 'portray', on: 'sleep', cost: 'deep', run };
}
