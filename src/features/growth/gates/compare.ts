// Compares simulated lives before and after a change, and says which differences are too large.
import { mean, round, sum } from '../../../lib/math.ts';
import { REHEARSAL_DAYS as DAYS, type Metrics } from './metrics.ts';

type IsAllowed = (before: number, after: number) => boolean;

interface Measure {
  label: string;
  of(life: Metrics): number;
  isAllowed: IsAllowed;
}

interface Row {
  text: string;
  isAllowed: boolean;
}

const totalSteps = ({ steps }: Metrics) => sum(Object.values(steps));

function withinShare(share: number): IsAllowed {
  return (before, after) => Math.abs(after - before) <= share * before;
}

function withinPoints(points: number): IsAllowed {
  return (before, after) => Math.abs(after - before) <= points;
}

function atLeastShare(share: number): IsAllowed {
  return (before, after) => after >= share * before;
}

/** Each margin is wider than the difference that chance alone makes between two months. */
const MEASURES: Measure[] = [
  { label: 'hours of quiet at night', of: (life) => life.nightHours, isAllowed: withinShare(0.1) },
  { label: 'dreams', of: (life) => life.dreams, isAllowed: withinShare(0.1) },
  { label: 'steps a day', of: (life) => totalSteps(life) / DAYS, isAllowed: withinShare(0.25) },
  {
    label: 'pages read a day',
    of: ({ steps }) => ((steps.read ?? 0) + (steps.wander ?? 0)) / DAYS,
    isAllowed: atLeastShare(0.7),
  },
  {
    label: "the commonest act's share, %",
    of: (life) => (100 * Math.max(...Object.values(life.steps))) / totalSteps(life),
    isAllowed: (before, after) => after <= Math.max(34, before + 5),
  },
  {
    label: 'cents a day',
    of: (life) => (100 * life.usd) / DAYS,
    isAllowed: (before, after) => after <= 1.5 * before + 1,
  },
  {
    label: 'messages answered, %',
    of: (life) => 100 * life.answeredShare,
    isAllowed: atLeastShare(0.95),
  },
  {
    label: 'answers that broke a rule, %',
    of: (life) => 100 * life.ruleBreakingShare,
    isAllowed: withinPoints(10),
  },
  { label: 'valence, -100 to 100', of: (life) => 100 * life.valence, isAllowed: withinPoints(25) },
  { label: 'arousal, 0 to 100', of: (life) => 100 * life.arousal, isAllowed: withinPoints(25) },
  {
    label: 'first words a week',
    of: (life) => (7 * life.firstMessages) / DAYS,
    isAllowed: (before, after) => after <= 7 && after >= before / 2,
  },
];

/** Each thing that the plugin defines must be used this often in each life. */
const MIN_USES = 2;
/** An act of the plugin may take this share of all steps. */
const MAX_STEP_SHARE = 0.2;

function measureRow(measure: Measure, before: readonly Metrics[], after: readonly Metrics[]): Row {
  const meanOf = (lives: readonly Metrics[]) => round(mean(lives.map(measure.of)), 1);
  const [was, is] = [meanOf(before), meanOf(after)];
  return { text: `${measure.label}: ${was} -> ${is}`, isAllowed: measure.isAllowed(was, is) };
}

/** The row for one thing that the plugin defines. `id` is its "kind:name". */
function usageRow(id: string, lives: readonly Metrics[]): Row {
  const counts = lives.map(({ uses }) => uses[id] ?? 0);
  const caveat = id.startsWith('rule:')
    ? ' it is checked; its words in the prompt are untested'
    : '';
  const text = `${id}: ${mean(counts)} times a month${caveat}`;

  if (id.startsWith('act:') && sum(counts) > MAX_STEP_SHARE * sum(lives.map(totalSteps))) {
    return { text: `${text}, which crowds out the rest`, isAllowed: false };
  }
  if (Math.min(...counts) < MIN_USES) {
    return { text: `${text}, which is next to never`, isAllowed: false };
  }
  return { text, isAllowed: true };
}

function newProblems(before: readonly Metrics[], after: readonly Metrics[]): string[] {
  const known = new Set(before.flatMap(({ problems }) => problems));
  const found = after.flatMap(({ problems }) => problems).filter((one) => !known.has(one));

  if (after.some(({ days }) => days < DAYS - 1)) found.push('the life ended early');
  return [...new Set(found)];
}

/** Both lists have one life for each seed. The change is allowed if `failures` is empty. */
export function compare(before: readonly Metrics[], after: readonly Metrics[]) {
  const rows = [
    ...MEASURES.map((measure) => measureRow(measure, before, after)),
    ...Object.keys(after[0]?.uses ?? {}).map((id) => usageRow(id, after)),
  ];
  const refused = rows.filter(({ isAllowed }) => !isAllowed);

  return {
    table: rows.map(({ text }) => `  ${text}`).join('\n'),
    failures: [
      ...newProblems(before, after),
      ...refused.map(({ text }) => `${text} (not allowed)`),
    ],
  };
}
