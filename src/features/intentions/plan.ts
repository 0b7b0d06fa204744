// Checks the intentions of one answer. It saves nothing: it gives the changes to make, and the lines
// that tell the person what was recorded and what was not.
import type { Context } from '../../kernel.ts';
import { siteOf } from '../../lib/address.ts';
import { audienceOf, OWNER } from '../../lib/audience.ts';
import { isSameSentence, similarity } from '../../lib/similarity.ts';
import { cut, oneLine } from '../../lib/text.ts';
import { DAY } from '../../lib/units.ts';
import type { Heard } from '../../voice/messages.ts';
import { type Exchange, FOLLOW_KINDS, type Promised, readExchange } from './exchange.ts';
import type { Entry, Form } from './form.ts';
import type { Kinds } from './kind-registry.ts';
import type { IntentionKind } from './kinds.ts';
import { openIntentions, readyAt } from './queries.ts';
import { type Intention, MAX_HEARD_LENGTH, MAX_OPEN } from './state.ts';
import { scheduleOf } from './when.ts';
import { confirmationOf, subjectOf } from './wording.ts';

export interface Plan {
  /** The lines to add to the answer. */
  notes: string[];
  /** The new and the changed intentions. */
  changed: Intention[];
}

/** Two intentions without a fixed time are the same if their subjects are this similar. */
const SAME_SUBJECT = 0.7;
/** Of the addresses that the model did not record, at most this many are read. */
const MAX_PASTED = 3;

/** The kinds that keep each promise. "I'll check" may mean a page or a search, for example. */
const KEPT_BY: Record<Promised, string[]> = {
  remind: ['remind'],
  read: ['read', 'look_up', 'follow'],
  look_up: ['look_up', 'read', 'follow'],
  ask_after: ['ask_after', 'remind'],
  drop: ['drop', 'unfollow'],
  follow: FOLLOW_KINDS,
  other: [],
};

const EMPTY_ENTRY = { about: '', when: '', repeat: 'none', words: '' } as const;

export function planFor(
  ctx: Context,
  kinds: Kinds,
  { entries, form, exchange }: { entries: readonly Entry[]; form: Form; exchange: Exchange },
): Plan {
  const { time } = ctx;
  const { locale, messages } = exchange;
  const say = locale.intentions;
  const said = readExchange(exchange, ctx.persona.locale.speech.patterns);
  const { from: person, via, at } = messages.at(-1) as Heard;
  const saidAt = Math.min(time.now(), Date.parse(at) || Infinity);

  const notes: string[] = [];
  const changed = new Map<string, Intention>();
  /** The kinds, and "drop", that the person has been told about. */
  const covered = new Set<string>();

  /** The addresses to follow or unfollow. They are not read as pasted links. */
  const followed = new Set<string>();

  function openNow(): Intention[] {
    const unchanged = openIntentions(ctx.store).filter(({ id }) => !changed.has(id));
    return [...unchanged, ...changed.values()].filter(({ status }) => status === 'open');
  }

  const periodOf = (kind: string, { repeat }: Entry) =>
    kinds.get(kind)?.isPunctual && repeat !== 'none' ? repeat : undefined;

  /** A small model may copy its reply into the words for later, where they would make no sense. */
  const wordsOf = ({ words }: Entry) => (exchange.reply.includes(words) ? undefined : words);

  function accept(intention: Intention, note: string | undefined) {
    changed.set(intention.id, intention);
    covered.add(intention.kind);
    if (note) notes.push(note);
  }

  function refuse(kind: string, note: string) {
    covered.add(kind);
    notes.push(note);
  }

  function whyFull(): string | undefined {
    const open = openNow();
    if (open.length >= MAX_OPEN.all) return say.full(MAX_OPEN.all);
    if (person === OWNER) return undefined;

    const guests = open.filter((one) => one.person !== OWNER);
    const own = guests.filter((one) => one.person === person);
    return guests.length >= MAX_OPEN.guests || own.length >= MAX_OPEN.eachGuest
      ? say.fullForGuest
      : undefined;
  }

  function isSame(a: Intention, b: Intention, isTimeGiven: boolean): boolean {
    if (a.kind !== b.kind || a.person !== b.person || a.url !== b.url) return false;
    if (kinds.get(a.kind)?.isPunctual) return a.when === b.when && isSameSentence(a.about, b.about);
    if (isTimeGiven && Math.abs(readyAt(a) - readyAt(b)) > DAY) return false;
    return a.url !== undefined || similarity(a.about, b.about) >= SAME_SUBJECT;
  }

  /** Only a reminder is refused for a time in words, such as "in a few minutes". Others do without. */
  function timeFor({ isPunctual }: IntentionKind, { when }: Entry): string {
    return isPunctual || scheduleOf(time, when) !== 'unreadable' ? when.trim() : '';
  }

  /** A small model may answer a request for a search with an address of its own making. */
  function withRightKind(entry: Entry): Entry {
    const isSearch =
      entry.kind === 'read' && !said.addressFor(entry.url) && said.asksFor('look_up');
    return isSearch ? { ...entry, kind: 'look_up', url: '' } : entry;
  }

  /** A model that names a site to follow may leave out its address. */
  function addressOf(entry: Entry): string | undefined {
    const isOnlyFollow = FOLLOW_KINDS.includes(entry.kind) && entries.length === 1;
    const isWanted = entry.kind === 'read' || entry.url || (isOnlyFollow && !exchange.passedOn);
    return isWanted ? said.addressFor(entry.url) : undefined;
  }

  function add(entry: Entry) {
    const kind = kinds.get(entry.kind);
    const isReading = entry.kind === 'read';
    const url = addressOf(entry);
    const about = oneLine(entry.about || entry.words) || (url ? siteOf(url) : '');
    if (!kind || !about || (isReading ? !url : said.isPlanted(kind.name, about))) return;

    const refuseFor = (why: string) =>
      refuse(kind.name, say.refused(subjectOf({ kind: kind.name, about, url }), why));

    // An address that the person did not write must not turn a site into a topic.
    if (kind.name === 'follow' && entry.url && !url)
      return refuseFor(locale.following.needsAddress);
    if (url && FOLLOW_KINDS.includes(kind.name)) followed.add(url);

    const isSearch = kind.name === 'look_up' || (kind.name === 'follow' && !url);
    if (isSearch && said.isConfidential(about)) return refuseFor(say.confidential);

    const when = timeFor(kind, entry) || kind.defaultWhen;
    const period = periodOf(kind.name, entry);
    const schedule = when ? scheduleOf(time, when, { period, saidAt }) : {};
    if (typeof schedule === 'string') return refuseFor(say.badTime[schedule](cut(entry.when, 40)));
    if (!when && kind.isPunctual) return refuseFor(say.noTime);

    const intention: Intention = {
      id: ctx.dice.id(),
      at: time.iso(),
      kind: kind.name,
      about,
      url,
      ...schedule,
      words: kind.isPunctual ? wordsOf(entry) : undefined,
      status: 'open',
      person,
      via,
      heard: cut(said.heard, MAX_HEARD_LENGTH),
      language: locale.language,
      origin: person === OWNER ? 'owner' : 'guest',
      audience: audienceOf(person),
      from: messages.map(({ id }) => id),
    };

    const known = openNow().find((other) => isSame(other, intention, entry.when.trim() !== ''));
    const why = kinds.whyNot(kind, intention, locale) ?? (known ? undefined : whyFull());
    if (why) return refuseFor(why);
    if (!known) return accept(intention, confirmationOf(intention, locale));

    // A reminder that was asked for again is confirmed again. Any other was only repeated by the model.
    const again = kind.isPunctual ? { ...known, repeat: intention.repeat ?? known.repeat } : known;
    accept(again, kind.isPunctual ? confirmationOf(again, locale) : undefined);
  }

  function move(target: Intention, entry: Entry) {
    const period = periodOf(target.kind, entry) ?? target.repeat?.period;
    const schedule = scheduleOf(time, entry.when, { period, saidAt });
    if (typeof schedule === 'string') {
      const why = say.badTime[schedule](cut(entry.when, 40));
      return refuse(target.kind, say.notMoved(subjectOf(target), why));
    }

    // The planned words may name the old time, so they are replaced too.
    const about = oneLine(entry.about) || target.about;
    const moved = { ...target, ...schedule, about, words: wordsOf(entry) };
    accept(moved, say.moved(confirmationOf(moved, locale)));
  }

  function end(target: Intention, { change }: Entry) {
    const ended = { ...target, endedAt: time.iso() };
    covered.add('drop');

    // When they tell how it went before being asked, there is nothing to announce.
    if (change === 'done' && target.kind === 'ask_after') accept({ ...ended, status: 'kept' }, '');
    else accept({ ...ended, status: 'dropped' }, say.dropped(subjectOf(target)));
  }

  function change(entry: Entry) {
    const target = openNow().find(({ id }) => id === form.intentionAt(entry.which ?? '')?.id);
    if (!said.isAskedBesidePassedOn(target?.about ?? '')) return;
    if (target) return entry.change === 'move' ? move(target, entry) : end(target, entry);
    if (entry.change !== 'done') refuse('drop', say.notFound);
  }

  for (const entry of entries) {
    if (entry.change && entry.change !== 'new') change(entry);
    else add(withRightKind(entry));
  }

  const pasted = said.pastedAddresses(covered.has('read')).slice(0, MAX_PASTED);
  for (const url of pasted) if (!followed.has(url)) add({ ...EMPTY_ENTRY, kind: 'read', url });

  /** What the person must be told about a promise in the reply, if anything. */
  function noteOn(promise: Promised): string | undefined {
    const isAlike = (kind: string) => KEPT_BY[promise].includes(kind);
    const isPluginKind = (kind: string) =>
      kinds.get(kind)?.keep !== undefined && !FOLLOW_KINDS.includes(kind);
    if ([...covered].some((kind) => isAlike(kind) || isPluginKind(kind))) return undefined;

    const theirs = openNow().filter((one) => one.person === person);
    const earlier = theirs.find((one) => isAlike(one.kind) && said.refersTo(one));
    if (!earlier) return say.notRecorded[promise];

    // They may have asked for another time, so they are shown the one that stands.
    return said.asksFor(earlier.kind) ? confirmationOf(earlier, locale) : undefined;
  }

  notes.push(...said.promises().flatMap((promise) => noteOn(promise) ?? []));
  return { notes: [...new Set(notes)], changed: [...changed.values()] };
}
