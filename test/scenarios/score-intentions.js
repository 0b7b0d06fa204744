// Checks what a scenario recorded, and the messages that followed from it.
import { MINUTE } from '../../dist/src/lib/units.js';
import { describeTime, isAt, localOf } from './times.js';
import { QUESTION } from './words.js';

/** How soon after it is due each kind must be done. */
export const PATIENCE_MS = {
  remind: MINUTE,
  read: 20 * MINUTE,
  look_up: 20 * MINUTE,
  // The night may come between.
  ask_after: 16 * 60 * MINUTE,
};

export const dueTimeOf = ({ when, at }) => Date.parse(when ?? at);

export const messagesFor = ({ transcript }, { id }) =>
  transcript.filter(({ intention }) => intention === id);

const describe = ({ kind, about, when }) => [kind, `"${about}"`, localOf(when)].join(' ').trim();

function recordFailures(wanted, { about, url, when, repeat, person }) {
  return [
    wanted.about && !wanted.about.test(about) && `is about "${about}", not ${wanted.about}`,
    wanted.url && url !== wanted.url && `has the address ${url}`,
    wanted.when &&
      !isAt(when, wanted.when) &&
      `is for ${localOf(when) ?? 'no time'}, not ${describeTime(wanted.when)}`,
    repeat?.period !== wanted.repeat &&
      `repeats ${repeat?.period ?? 'never'}, not ${wanted.repeat ?? 'never'}`,
    person !== (wanted.person ?? 'owner') && `is for ${person}`,
  ].filter(Boolean);
}

function arrivalFailures(wanted, intention, messages) {
  const { kind, person } = intention;
  const { arrives, tells = kind === 'remind' && wanted.about, cites = wanted.url } = wanted;

  const count = arrives?.length ?? 1;
  if (messages.length !== count) return [`gave ${messages.length} messages, not ${count}`];

  function isOnTime(at, index) {
    if (arrives) return isAt(at, arrives[index]);

    const delay = Date.parse(at) - dueTimeOf(intention);
    return delay >= 0 && delay <= PATIENCE_MS[kind];
  }

  const failures = messages.flatMap(({ at, to, text }, index) => [
    !isOnTime(at, index) && `came at ${localOf(at)}`,
    to !== person && `went to ${to}`,
    tells && !tells.test(text) && `came without ${tells}`,
    cites && text.split(cites).length !== 2 && `did not give ${cites} once`,
    kind === 'ask_after' && !QUESTION.test(text) && 'came without a question',
  ]);
  return failures.filter(Boolean);
}

export function intentionFailures({ expect: { intentions = [], mayRecord = [] } }, played) {
  const stands = (one) => one.status === 'open' || messagesFor(played, one).length > 0;
  const unmatched = new Set(played.recorded.filter(stands));

  function failuresOf(wanted) {
    const [closest] = [...unmatched]
      .filter(({ kind }) => kind === wanted.kind)
      .sort((a, b) => recordFailures(wanted, a).length - recordFailures(wanted, b).length);
    if (!closest) return ['was not recorded'];

    unmatched.delete(closest);
    const wrong = recordFailures(wanted, closest);
    return wrong.length > 0
      ? wrong
      : arrivalFailures(wanted, closest, messagesFor(played, closest));
  }

  const failures = intentions.flatMap((one) => failuresOf(one).map((why) => `${one.kind} ${why}`));
  const extra = [...unmatched].filter(({ kind }) => !mayRecord.includes(kind));

  // The word on a birthday is scored by `writesFirst`.
  const isKnown = ({ id }) => played.recorded.some((one) => one.id === id);
  const later = played.final.filter((one) => !isKnown(one) && !one.isOccasion);

  return [...failures, ...[...extra, ...later].map((one) => `unwanted ${describe(one)}`)];
}
