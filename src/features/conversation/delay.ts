// Tells why a person's message will get no answer soon.
import { bodyOf } from '../../body/queries.ts';
import type { Speaker } from '../../lib/audience.ts';
import { clockTimeOf } from '../../lib/calendar.ts';
import { whyUnwritable } from '../../lib/files.ts';
import { HOUR } from '../../lib/units.ts';
import type { Words } from '../../locales/types.ts';
import { currentStall, problemsOf, stallMessage } from '../../store/queries.ts';
import type { LifeView } from '../../store/types.ts';
import { REPLY_QUOTAS } from './state.ts';

/** The subjects of the problems that stop replies. */
const BLOCKS_REPLIES = {
  alone: /^(?:engine|model |act reply)/,
  withFallback: /^(?:fallback|act reply)/,
};

/** Whether this person was told today that their answer will come tomorrow. */
function isDeferredToday({ store, time }: Pick<LifeView, 'store' | 'time'>, person: Speaker) {
  const { day, told } = store.open(REPLY_QUOTAS).get().replies;
  return day === time.date(time.now()) && told.includes(person);
}

/** If there is no money left to answer this person: the time of day at which answers go on. */
export function spentUntil(view: LifeView, person: Speaker): string | undefined {
  if (!isDeferredToday(view, person)) return undefined;

  const { store, time, persona } = view;
  const { phase, until = '' } = bodyOf(store) ?? {};
  const midnight = time.now() + (24 - time.hour(time.now())) * HOUR;
  const isPastMidnight = Date.parse(until) > midnight;

  if (phase === 'awake') return isPastMidnight ? '00:00' : persona.rhythm.wake;
  return isPastMidnight ? clockTimeOf(until) : '00:00';
}

/** Undefined if nothing is in the way of an answer. */
export function whyNoAnswer(view: LifeView, from: Speaker, words: Words): string | undefined {
  const { config, persona, store } = view;
  const say = words.commands.status;

  store.refresh();
  if (!store.writer()) return say.keptForLater(persona.name);

  const stall = currentStall(store);
  if (stall) return say.keptInTrouble(stallMessage(stall));

  const body = bodyOf(store);
  if (body?.phase === 'asleep') return say.keptForMorning(persona.name, clockTimeOf(body.until));

  const until = spentUntil(view, from);
  if (until) return say.keptUntil(persona.name, until);

  const blocking = config.engine.fallback ? BLOCKS_REPLIES.withFallback : BLOCKS_REPLIES.alone;
  const problems = Object.entries(problemsOf(store));
  const [, problem] = problems.find(([subject]) => blocking.test(subject)) ?? [];
  const cause = whyUnwritable(store.folder) ?? problem?.message;
  return cause && say.keptInTrouble(cause);
}
