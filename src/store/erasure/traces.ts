// Decides what counts as a trace of some erased records, given the records that stay.
import { PUBLIC } from '../../lib/audience.ts';
import { sentences } from '../../lib/text.ts';
import { DAY } from '../../lib/units.ts';
import { createEchoFinder } from './echoes.ts';
import { exactPattern } from './patterns.ts';
import { type Listed, timeOf } from './select.ts';
import type { Target } from './types.ts';

interface Selection {
  target: Target;
  pattern?: RegExp;
  named: readonly Listed[];
  /** The named records, and all that derive from them. */
  derived: readonly Listed[];
  others: readonly Listed[];
  /** The texts of the files that an erasure may not change. */
  untouched: readonly { text: string }[];
}

/** A page is talked of before it is read, while it waits on the reading list. */
const LEAD_TIME_MS = 2 * DAY;

const firstMentionOf = (record: Listed) => (timeOf(record) || 0) - (record.url ? LEAD_TIME_MS : 0);
const urlsOf = (records: readonly Listed[]) => records.flatMap(({ url }) => url ?? []);
const guestNameOf = (id: string) => id.slice(id.indexOf(':') + 1);

/** Nothing private is in the prompts of such a reading. */
const isOwnReading = ({ voice, url, audience }: Listed) =>
  voice === 'page' && url !== undefined && audience === PUBLIC;

/** The agent's answers give no clues: they say much else. */
function echoFinderFor({ target, pattern, named, derived }: Selection) {
  const ids = new Set(derived.map(({ id }) => id));
  const namedIds = new Set(named.map(({ id }) => id));
  const worded = derived.filter(({ voice }) => voice !== 'message');

  const isMixed = ({ id, voice = 'agent', from = [] }: Listed) =>
    voice === 'agent' && !namedIds.has(id) && from.some((source) => !ids.has(source));

  function wordsOf(records: readonly Listed[]): string[] {
    const texts = records.map(({ text }) => text);
    return 'matching' in target
      ? texts.flatMap(sentences).filter((one) => pattern?.test(one))
      : texts;
  }

  const words = wordsOf(worded.filter((record) => !isMixed(record)));
  if ('guest' in target) words.push(guestNameOf(target.guest));

  return createEchoFinder(words, wordsOf(worded.filter(isMixed)));
}

/** An address that was not named stays if a record that stays is about the same page. */
function addressPattern({ named, derived, others }: Selection) {
  const kept = new Set(urlsOf(others));
  return exactPattern([...urlsOf(named), ...urlsOf(derived).filter((url) => !kept.has(url))]);
}

export function findTraces(selection: Selection) {
  const { named, others, untouched } = selection;
  const since = named.reduce((first, one) => Math.min(first, firstMentionOf(one)), Infinity);
  const echoes = echoFinderFor(selection);
  let similarCount = 0;

  for (const { text } of untouched) echoes.allowFor(text);
  for (const id of new Set(others.flatMap(({ audience }) => audience ?? []))) {
    echoes.allowFor(guestNameOf(id));
  }
  for (const record of others) {
    if (record.voice === 'person') similarCount += Number(echoes.allowFor(record.text));
    else if (timeOf(record) < since || isOwnReading(record)) echoes.allowFor(record.text);
  }

  const addresses = addressPattern(selection);
  const hasAddress = (text: string) => addresses?.test(text) ?? false;
  const isEcho = (text: string) => hasAddress(text) || echoes.isEcho(text);

  return { since, hasAddress, isEcho, similarCount };
}
