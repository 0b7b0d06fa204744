// Plans an erasure. The owners of records remove those that are named, that derive from them, or that
// repeat them. Then every file is swept for what is left of their words.
import { Fault } from '../../lib/fault.ts';
import { oneLine, sentences, withoutUrls } from '../../lib/text.ts';
import { SECOND } from '../../lib/units.ts';
import type { Store } from '../types.ts';
import { createEchoFinder } from './echoes.ts';
import { type Listed, namedRecords, withDerived } from './select.ts';
import { type Matcher, sweep } from './sweep.ts';
import type { Eraser, Erasure, Target } from './types.ts';

/** The limits of a text to match, in characters. A shorter one than `anywhere` matches whole words only. */
const MATCHING = { min: 2, anywhere: 5, max: 1000 };
/** A line is a copy of a record if it is this close in time, and has this many of its first characters. */
const COPY = { withinMs: 2 * SECOND, length: 60 };

const escaped = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** Ignores case and the kind of space. A hyphen counts as a space, as in the name of a file. */
function patternFor(phrase: string, isWholeWord = phrase.length < MATCHING.anywhere): RegExp {
  const source = phrase.split(' ').map(escaped).join('(?:[\\s_-]|\\\\n)+');
  const forms = [...new Set([source.normalize('NFC'), source.normalize('NFD')])].join('|');
  const isBounded = isWholeWord && /^\w.*\w$/.test(phrase);
  return new RegExp(isBounded ? `(?<![a-z\\d])(?:${forms})(?![a-z\\d])` : forms, 'i');
}

function namedPattern(target: Target): RegExp | undefined {
  if ('guest' in target) return patternFor(target.guest, true);
  if (!('matching' in target)) return undefined;

  const phrase = oneLine(target.matching);
  if (
    phrase.length < MATCHING.min ||
    phrase.length > MATCHING.max ||
    !/[\p{L}\p{N}]/u.test(phrase)
  ) {
    const limits = `${MATCHING.min} to ${MATCHING.max} characters, with a letter or a digit`;
    throw new Fault('usage', `The text to match must have ${limits}.`);
  }
  return patternFor(phrase);
}

const timeOf = ({ at = '' }: Listed) => Date.parse(at);

/** The words that are looked for in what the agent wrote. Its answers are left out: they say much else. */
function erasedWords(erased: readonly Listed[], target: Target, pattern?: RegExp): string[] {
  const texts = erased.filter(({ voice }) => voice !== 'message').map(({ text }) => text);

  if ('guest' in target) return [...texts, target.guest.slice(target.guest.indexOf(':') + 1)];
  return pattern ? texts.flatMap(sentences).filter((one) => pattern.test(one)) : texts;
}

function copyFinder(erased: readonly Listed[]): Matcher['isCopy'] {
  const bySecond = new Map<number, string[]>();

  for (const record of erased) {
    const start = withoutUrls(record.text.replace(/https?:.*/s, '')).slice(0, COPY.length);
    if (!start) continue;

    for (let ms = -COPY.withinMs; ms <= COPY.withinMs; ms += SECOND) {
      const second = Math.floor((timeOf(record) + ms) / SECOND);
      bySecond.set(second, [...(bySecond.get(second) ?? []), start]);
    }
  }

  const isIn = (text: string, start: string) =>
    start.length < COPY.length ? text.endsWith(start) : text.includes(start);

  return (text, time) =>
    bySecond.get(Math.floor(time / SECOND))?.some((start) => isIn(oneLine(text), start)) ?? false;
}

/** It changes nothing until `apply`. `onFailure` gets an eraser that threw, which does not stop the others. */
export function planErasure(
  store: Store,
  erasers: readonly Eraser[],
  target: Target,
  onFailure: (eraser: Eraser, error: unknown) => void,
): Erasure {
  const pattern = namedPattern(target);
  const untouched = erasers.flatMap((eraser) => [...(eraser.untouched?.() ?? [])]);
  const records = erasers.flatMap((eraser) =>
    Array.from(eraser.records(), (record) => ({ ...record, kind: eraser.name })),
  );

  const named = namedRecords(records, target, pattern);
  const derived = withDerived(records, named);
  const derivedIds = new Set(derived.map(({ id }) => id));
  const others = records.filter(({ id }) => !derivedIds.has(id));
  const since = named.reduce((first, one) => Math.min(first, timeOf(one) || 0), Infinity);

  const echoes = createEchoFinder(erasedWords(derived, target, pattern));
  let similarCount = 0;

  for (const { text } of untouched) echoes.allowFor(text);
  for (const record of others) {
    if (record.voice === 'person') similarCount += Number(echoes.allowFor(record.text));
    else if (timeOf(record) < since) echoes.allowFor(record.text);
  }

  const urls = named.flatMap(({ url }) => url ?? []);
  const isEcho = (text: string) => urls.some((url) => text.includes(url)) || echoes.isEcho(text);
  const isNamed = (text: string) => pattern?.test(text) ?? false;

  const repeating = others.filter(({ voice = 'agent', text }) => voice === 'agent' && isEcho(text));
  const erased = withDerived(records, [...derived, ...repeating]);
  const ids = new Set([
    ...erased.map(({ id }) => id),
    ...('guest' in target ? [target.guest] : []),
  ]);
  const matcher = { ids, isNamed, isEcho, since, isCopy: copyFinder(erased) };

  function apply(alsoIds: readonly string[] = []) {
    store.claim();
    for (const eraser of erasers) {
      try {
        eraser.remove(ids);
      } catch (error) {
        onFailure(eraser, error);
      }
    }

    sweep(store, { ...matcher, ids: new Set([...ids, ...alsoIds]) }, true);
    store.commitAndReload();
  }

  return {
    records: erased.filter(({ text }) => text).map(({ kind, id, text }) => ({ kind, id, text })),
    passages: () => sweep(store, matcher, false),
    untouched: untouched.filter(({ text }) => isNamed(text)).map(({ path }) => path),
    similarCount,
    apply,
  };
}
