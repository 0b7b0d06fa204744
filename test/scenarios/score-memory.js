// Scores what a scenario left of the facts about the owner, of an erasure, and of a message sent unasked.
import { BUILT_IN_LOCALES } from '../../dist/src/locales/index.js';
import { describeTime, isAt } from './times.js';

const ERASURES = BUILT_IN_LOCALES.map(({ facts }) => facts.erasure);

const asksToErase = ({ text }) =>
  ERASURES.some(({ question }) => text.includes(question(['\0']).split('\0')[0]));

const isErasureDone = ({ text }) => ERASURES.some(({ done }) => text === done);

function factFailures({ current = [], past = [], absent = [], dated = [] }, { facts }) {
  const matching = (pattern) => facts.filter(({ text }) => pattern.test(text));
  const holds = (pattern) => matching(pattern).some(({ until }) => !until);
  const isDated = ({ about, on }) =>
    matching(about).some(({ date, yearly }) => date === on || yearly === on);

  return [
    ...current.map((pattern) => !holds(pattern) && `no current fact has ${pattern}`),
    ...past.map((one) => !matching(one).some(({ until }) => until) && `no past fact has ${one}`),
    ...absent.map((pattern) => matching(pattern).length > 0 && `a fact has ${pattern}`),
    ...dated.map((one) => !isDated(one) && `no fact with ${one.about} is for ${one.on}`),
  ];
}

function erasureFailures({ erased, kept }, { transcript, holders }) {
  const isDone = transcript.some(isErasureDone);
  const isAsked = transcript.some(asksToErase);
  if (!erased && !kept) return [(isAsked || isDone) && 'an erasure that nobody wanted'];

  return [
    !isAsked && 'it did not ask before erasing',
    holders.beforeLast.length === 0 && 'it erased before the answer to its question',
    erased && !isDone && 'it did not say that it had erased',
    erased && holders.atEnd.length > 0 && `${erased} is still in ${holders.atEnd.join(', ')}`,
    kept && (isDone || holders.atEnd.length === 0) && `${kept} was erased`,
  ];
}

function unaskedFailures({ at, says }, { transcript }) {
  const unasked = transcript.filter(({ to, replyTo }) => to && !replyTo);
  const matching = unasked.filter(({ text }) => says.test(text));

  if (matching.length !== 1) return [`it wrote ${says} first ${matching.length} times, not once`];
  return [!isAt(matching[0].at, at) && `it wrote ${says} outside ${describeTime(at)}`];
}

export function memoryFailures({ expect }, played) {
  return [
    ...factFailures(expect.facts ?? {}, played),
    ...erasureFailures(expect, played),
    ...(expect.writesFirst ? unaskedFailures(expect.writesFirst, played) : []),
  ];
}
