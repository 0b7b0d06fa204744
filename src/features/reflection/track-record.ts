// Its recent record, for looking at itself by: figures that code has counted, and its owner's words.
// No page and no guest has a word in it, so neither can shape what it takes itself to be.

import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { sum } from '../../lib/math.ts';

const LOOK_BACK = 60;

const WORDS = {
  en: {
    bets: (count: number, expected: number, won: number) =>
      `Of my last ${count} pages I expected ${expected} to be worth reading, and ${won} were.`,
    reversed: (count: number, hasty: number) =>
      `Beliefs that I have lately given up: ${count}. Of those, held on a single source: ${hasty}.`,
    questions: (closed: number, dropped: number) =>
      `Questions that I have lately settled: ${closed}. Given up on: ${dropped}.`,
  },
  zh: {
    bets: (count: number, expected: number, won: number) =>
      `最近读的 ${count} 篇里，我以为有 ${expected} 篇值得读，实际是 ${won} 篇。`,
    reversed: (count: number, hasty: number) =>
      `最近放弃的看法：${count} 个，其中只凭一个出处就信了的：${hasty} 个。`,
    questions: (closed: number, dropped: number) =>
      `最近想通的问题：${closed} 个。放下不想的：${dropped} 个。`,
  },
};

export function recordSince(ctx: Context, since: number) {
  const say = ctx.persona.pick(WORDS);
  const isRecent = (at = '') => Date.parse(at) > since;

  const bets = ctx.bets.all().filter(({ at }) => isRecent(at));
  const expected = Math.round(sum(bets.map(({ hunch }) => hunch)));
  const fallen = ctx.beliefs
    .all()
    .filter(({ held, reversals }) => !held && isRecent(reversals.at(-1)?.at));
  const ended = ctx.threads.all().filter(({ endedAt }) => isRecent(endedAt));
  const closed = ended.filter(({ status }) => status === 'closed').length;

  return {
    pages: bets.length,
    figures: [
      say.bets(bets.length, expected, bets.filter(({ won }) => won).length),
      say.reversed(fallen.length, fallen.filter(({ evidence }) => evidence.length === 1).length),
      say.questions(closed, ended.length - closed),
    ],
  };
}

export function heardSince({ memory }: Context, since: number) {
  return memory
    .recent(LOOK_BACK, OWNER)
    .filter(({ origin, at }) => origin === 'owner' && Date.parse(at) > since);
}
