// Lays out what `hh evolve` prints: rounds, what was grown, skills and wishes.
import { describeReview } from '../features/growth/queries.ts';
import type { Grown, Round, TaskResult, Wish } from '../features/growth/state.ts';
import { dollars, minuteOf } from '../lib/format.ts';
import { cut, oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import type { Locale } from '../locales/types.ts';
import { hanging, table } from './print.ts';

/** In characters. */
const MAX_WISH_SHOWN = 100;

const OUTCOMES: Record<TaskResult['outcome'], string> = {
  offered: t`offered`,
  installed: t`installed`,
  reverted: t`reverted`,
  committed: t`committed`,
  asked: t`left to a human`,
};

function formatTask({ name, outcome, repairs, failure }: TaskResult): string {
  const after = ['', t` after 1 repair`][repairs] ?? t` after ${repairs} repairs`;
  return `${name}: ${OUTCOMES[outcome]}${after}${failure ? `. ${failure}` : ''}`;
}

export function formatRound(round: Round, locale: Locale): string {
  const {
    id,
    endedAt,
    stopped,
    tasks,
    asked,
    branch,
    reviews = [],
    declined = [],
    calls,
    usd,
  } = round;

  const lines = [
    ...reviews.map((review) => describeReview(review, locale)),
    ...tasks.map(formatTask),
    ...declined.map((why) => t`turned a wish down. ${why}`),
    ...asked.map((file) => t`asked for a change to ${file}`),
    ...(branch ? [t`made the branch ${branch}`] : []),
    ...(stopped ? [t`ended early. ${stopped}`] : []),
    ...(endedAt ? [] : [t`still going, or cut short`]),
  ];
  if (lines.length === 0) lines.push(t`found nothing to change`);

  const heading = t`Round ${id}: ${calls} calls, ${dollars(usd)}`;
  return [heading, ...lines.map((line) => hanging('  ', line))].join('\n');
}

export function formatGrown({ name, kind, running, versions }: Grown): string {
  const lines = versions.map(({ number, at, purpose, rolledBack }) => {
    const prefix = `${number === running ? '>' : ' '} ${number}  ${minuteOf(at)}  `;
    return hanging(prefix, rolledBack ? t`${purpose} Rolled back: ${rolledBack}` : purpose);
  });
  return [kind ? `${name} (${kind})` : name, ...lines].join('\n');
}

export function formatRollback(grown: Grown): string {
  const { name, running } = grown;
  const result = running ? t`Version ${running} of "${name}" runs now.` : t`"${name}" is off now.`;
  return `${formatGrown(grown)}\n\n${result}`;
}

export function formatWishes(wishes: readonly Wish[]): string {
  const rows = wishes.map(({ id, text, isForSource }) => [
    `  ${id}`,
    cut(oneLine(text), MAX_WISH_SHOWN) + (isForSource ? ' (--source)' : ''),
  ]);
  return wishes.length > 0 ? t`Open wishes, which "hh forget ID" takes back:\n${table(rows)}` : '';
}

export function formatSkills(
  skills: readonly { name: string; acts: string[] }[],
  isAct: (name: string) => boolean,
): string {
  const noAct = t`no act. Name one under "metadata:", as "acts: reply"`;
  const marked = (act: string) => (isAct(act) ? act : t`${act} (there is no such act)`);
  const rows = skills.map(({ name, acts }) => [`  ${name}`, acts.map(marked).join(', ') || noAct]);
  return skills.length > 0 ? t`Skills, with their acts:\n${table(rows)}` : '';
}
