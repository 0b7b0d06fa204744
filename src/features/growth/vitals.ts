// What a simulated month is measured by, and how far a change may move each measure.
import { mean, round, sum } from '../../lib/math.ts';
import * as s from '../../lib/schema.ts';

export const DAYS = 30;

const amount = s.number({ minimum: 0 });

export const VITALS = s.object({
  days: amount,
  /** The mean of the month's longest silences, one for each night, in hours. */
  night: amount,
  dreams: amount,
  usd: amount,
  /** The share of its owner's messages that were answered, and how often it wrote first. */
  answered: amount,
  firstWords: amount,
  /** The share of its answers that broke a rule even when rewritten. */
  spoiled: amount,
  /** Its mean mood. */
  valence: s.number(),
  arousal: amount,
  steps: s.record(amount),
  /** For each thing that the plugin defines, how often it came into play. */
  happened: s.record(amount),
  troubles: s.array(s.string()),
});

export type Vitals = s.Infer<typeof VITALS>;

interface Measure {
  label: string;
  of(life: Vitals): number;
  isHealthy(before: number, after: number): boolean;
}

const stepsOf = ({ steps }: Vitals) => sum(Object.values(steps));
const within = (share: number) => (before: number, after: number) =>
  Math.abs(after - before) <= share * before;
const near = (points: number) => (before: number, after: number) =>
  Math.abs(after - before) <= points;
const atLeast = (share: number) => (before: number, after: number) => after >= share * before;

/** Each margin is wider than the difference that chance alone makes between two months. */
const MEASURES: Measure[] = [
  { label: 'hours of quiet at night', of: ({ night }) => night, isHealthy: within(0.1) },
  { label: 'dreams', of: ({ dreams }) => dreams, isHealthy: within(0.1) },
  { label: 'steps a day', of: (life) => stepsOf(life) / DAYS, isHealthy: within(0.25) },
  {
    label: 'pages read a day',
    of: ({ steps }) => ((steps.read ?? 0) + (steps.wander ?? 0)) / DAYS,
    isHealthy: atLeast(0.7),
  },
  {
    label: "the commonest act's share, %",
    of: (life) => (100 * Math.max(...Object.values(life.steps))) / stepsOf(life),
    isHealthy: (before, after) => after <= Math.max(34, before + 5),
  },
  {
    label: 'cents a day',
    of: ({ usd }) => (100 * usd) / DAYS,
    isHealthy: (before, after) => after <= 1.5 * before + 1,
  },
  { label: 'messages answered, %', of: ({ answered }) => 100 * answered, isHealthy: atLeast(0.95) },
  {
    label: 'answers that broke a rule, %',
    of: ({ spoiled }) => 100 * spoiled,
    isHealthy: near(10),
  },
  { label: 'valence, -100 to 100', of: ({ valence }) => 100 * valence, isHealthy: near(25) },
  { label: 'arousal, 0 to 100', of: ({ arousal }) => 100 * arousal, isHealthy: near(25) },
  {
    label: 'first words a week',
    of: ({ firstWords }) => (7 * firstWords) / DAYS,
    isHealthy: (before, after) => after <= 7 && after >= before / 2,
  },
];

/** A new thing must happen this often in each life, and take no more than this share of its steps. */
const LEAST_TIMES = 2;
const LARGEST_SHARE = 0.2;

/** The table of before and after, and what in it is unhealthy. Both lists are of the same seeds. */
export function compare(before: readonly Vitals[], after: readonly Vitals[]) {
  const rows = MEASURES.map(({ label, of, isHealthy }) => {
    const [was = 0, is = 0] = [before, after].map((lives) => round(mean(lives.map(of)), 1));
    return { line: `${label}: ${was} -> ${is}`, isHealthy: isHealthy(was, is) };
  });

  for (const thing of Object.keys(after[0]?.happened ?? {})) {
    const times = after.map(({ happened }) => happened[thing] ?? 0);
    const isCrowding =
      thing.startsWith('act:') && sum(times) > LARGEST_SHARE * sum(after.map(stepsOf));
    const isRare = Math.min(...times) < LEAST_TIMES;
    const caveat = thing.startsWith('rule:')
      ? ' it is checked; its words in the prompt are untested'
      : '';
    const verdict =
      (isCrowding && ', which crowds out the rest') || (isRare && ', which is next to never');
    rows.push({
      line: `${thing}: ${mean(times)} times a month${caveat}${verdict || ''}`,
      isHealthy: !verdict,
    });
  }

  const known = new Set(before.flatMap(({ troubles }) => troubles));
  const troubles = new Set(after.flatMap((life) => life.troubles).filter((one) => !known.has(one)));
  if (after.some(({ days }) => days < DAYS - 1)) troubles.add('the life ended early');

  return {
    table: rows.map(({ line }) => `  ${line}`).join('\n'),
    faults: [
      ...troubles,
      ...rows.filter(({ isHealthy }) => !isHealthy).map(({ line }) => `${line} (not allowed)`),
    ],
  };
}
