// `hh about`: what the agent knows about a person, with its sources, and adding, correcting or removing a fact.

import { birthdayOf, kindOf } from '../features/conversation/facts/queries.ts';
import { allPeople, appNameOf } from '../features/conversation/queries.ts';
import type { Note, Person } from '../features/conversation/state.ts';
import { type Audience, OWNER } from '../lib/audience.ts';
import { Fault } from '../lib/fault.ts';
import { oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { nameFor } from '../locales/people.ts';
import type { Words } from '../locales/types.ts';
import { askLife, refuseSimulated } from './ask.ts';
import type { Input } from './commands.ts';
import { guestNamed, guestsOf } from './guests.ts';
import { openView, type View } from './open.ts';
import { hanging, paragraphs, show } from './print.ts';

const VERBS = ['add', 'correct', 'remove'];
const USAGE = t`"hh about" takes a guest's name, "add TEXT", "correct ID TEXT" or "remove ID".`;

function summaryOf(note: Note) {
  const { id, at, text, date, until, source, words } = note;
  const [kind, yearly] = [kindOf(note), birthdayOf(note)];

  return { id, at, text, kind, date, yearly, until, source, words: words || undefined };
}

type Fact = ReturnType<typeof summaryOf>;

function factLines(
  { id, at, text, until, source, words }: Fact,
  { commands: { about: say } }: Words,
) {
  const indent = ' '.repeat(id.length + 2);
  const day = at.slice(0, 10);
  const details = [
    source ? say.saidOn(day, oneLine(source.quote), source.id) : say.notedOn(day),
    until && say.pastSince(until),
    words && say.foundBy(oneLine(words)),
  ];
  return [
    hanging(`${id}  `, oneLine(text)),
    ...details.flatMap((line) => (line ? hanging(indent, line) : [])),
  ].join('\n');
}

function gather({ store }: View, person: Audience) {
  const known: Partial<Person> = allPeople(store).find(({ id }) => id === person) ?? {};
  const { since, exchanges = 0, portrait, notes = [] } = known;
  const guests = person === OWNER ? guestsOf(store) : [];
  return {
    person,
    name: appNameOf(store, person),
    since,
    exchanges,
    portrait,
    facts: notes.map(summaryOf),
    guests,
  };
}

function render(about: ReturnType<typeof gather>, words: Words): string {
  const say = words.commands.about;
  const { person, since = '', exchanges, portrait, facts, guests } = about;
  const list = (some: Fact[]) => some.map((fact) => factLines(fact, words)).join('\n');
  const asGuest = person === OWNER ? '' : ` --as ${JSON.stringify(oneLine(person))}`;
  const past = facts.filter(({ until }) => until);

  return paragraphs(
    exchanges > 0 &&
      say.heading(nameFor(OWNER, person, words, about.name), exchanges, since.slice(0, 10)),
    portrait?.text && hanging('', oneLine(portrait.text)),
    facts.length === 0
      ? say.none(`hh about add TEXT${asGuest}`)
      : list(facts.filter(({ until }) => !until)),
    past.length > 0 && `${say.past}\n${list(past)}`,
    guests.length > 0 &&
      say.guests(guests.map((guest) => oneLine(guest.replace(/^cli:/, ''))).join(', ')),
  );
}

async function change(input: Input, view: View, person: Audience) {
  const [verb, ...rest] = input.args;
  const id = verb === 'add' ? undefined : rest.shift();
  const text = rest.join(' ');

  const isValid = verb === 'add' ? text : id && (verb === 'correct') === (text !== '');
  if (!isValid) throw new Fault('usage', USAGE);

  const fact = summaryOf(await askLife<Note>(input, `${verb}-fact`, { person, id, text }));
  const say = view.words.commands.about;
  show(input.flags.json, fact, () =>
    verb === 'remove'
      ? say.removed(oneLine(fact.text), fact.source?.id)
      : factLines(fact, view.words),
  );
}

export async function run(input: Input) {
  const isChange = VERBS.includes(input.args[0] ?? '');
  if (isChange) refuseSimulated(input);

  const view = await openView(input);
  const name = `${input.flags.as ?? (isChange ? '' : input.args.join(' '))}`;
  const person = !name || name === OWNER ? OWNER : guestNamed(view.store, name);

  if (isChange) return change(input, view, person);
  show(input.flags.json, gather(view, person), (about) => render(about, view.words));
}
