// Whose turn it is to be answered, and when. The owner comes first, and guests have a share of the
// day that they cannot pass.
import type { Context } from '../../kernel.ts';
import { type Audience, OWNER } from '../../lib/audience.ts';
import { createCooldowns } from '../../lib/cooldowns.ts';
import { backoff, sum } from '../../lib/math.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../lib/units.ts';
import type { Heard } from './inbox.ts';

export interface Turn {
  person: Audience;
  messages: Heard[];
  at: number;
}

/** It waits this long for another message to follow and share the answer, but no longer in all. */
const PAUSE = 3 * SECOND;
const LONGEST_PAUSE = 20 * SECOND;
/** The share of each ceiling that all guests may use, and that any one of them may. */
const SHARES = { all: 0.25, each: 0.125 };

const NEW_DAY = {
  day: '',
  /** The share of the day that each guest has used. */
  used: {} as Record<Audience, number>,
  /** Those who have been told that it will answer tomorrow. */
  told: [] as Audience[],
};

export function createTurns(ctx: Context) {
  const { time, budget, conversation } = ctx;
  const self = ctx.store.doc('self.json', { replies: NEW_DAY });
  const waits = createCooldowns<Audience>(time.now);

  function today() {
    const { replies } = self.get();
    return replies.day === time.date() ? replies : { ...NEW_DAY, day: time.date() };
  }

  function turnOf(person: Audience, messages: Heard[]): Turn {
    // A message dated by another clock, in the future or not at all, waits no longer than any.
    const [first = 0, last = 0] = [messages[0], messages.at(-1)].map((message) => {
      const sent = Date.parse(message?.at ?? '');
      return sent <= time.now() ? sent : 0;
    });
    const at = Math.min(last + PAUSE, first + LONGEST_PAUSE);
    return { person, messages, at: Math.max(at, waits.until(person)) };
  }

  function next(): Turn | undefined {
    const byPerson = new Map<Audience, Heard[]>();
    for (const message of conversation.waiting()) {
      byPerson.set(message.from, [...(byPerson.get(message.from) ?? []), message]);
    }

    const turns = [...byPerson].map(([person, messages]) => turnOf(person, messages));
    const isOwnersSoon = ({ person, at }: Turn) => person === OWNER && at <= time.now() + PAUSE;
    return turns.find(isOwnersSoon) ?? turns.sort((a, b) => a.at - b.at)[0];
  }

  function mayAnswer(person: Audience): boolean {
    if (person === OWNER) return true;

    const { used } = today();
    const byAll = sum(Object.values(used));
    const hasShare = byAll < SHARES.all && (used[person] ?? 0) < SHARES.each;
    return hasShare && !ctx.energy.isSpent(ctx.engine.usualCost('deep'));
  }

  /** Counts what the work costs against a guest's share, whether or not it succeeds. */
  async function charging<T>(person: Audience, work: () => Promise<T>): Promise<T> {
    const before = budget.today();
    try {
      const result = await work();
      waits.clear(person);
      return result;
    } finally {
      const [after, state] = [budget.today(), today()];
      const shareOf = (unit: 'usd' | 'calls') =>
        (after[unit] - before[unit]) / budget.ceiling[unit] || 0;
      const share = (state.used[person] ?? 0) + Math.max(0, shareOf('usd'), shareOf('calls'));
      const used = { ...state.used, [person]: share };
      if (person !== OWNER) self.update((all) => (all.replies = { ...state, used }));
    }
  }

  function putOff(person: Audience) {
    waits.failed(person, (failures) => backoff(failures, 10 * MINUTE, DAY));
  }

  /** Says so once, in fixed words that cost nothing. Their messages go on waiting. */
  function putOffForToday({ person, messages }: Turn, notice: string) {
    const state = today();
    waits.pause(person, (24 - time.hour()) * HOUR + SECOND);
    if (state.told.includes(person)) return;

    self.update((all) => (all.replies = { ...state, told: [...state.told, person] }));
    ctx.outlets.send({ to: person, text: notice, answers: messages, notice: true });
  }

  return { next, mayAnswer, charging, putOff, putOffForToday };
}
