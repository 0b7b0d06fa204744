// `hh why`: explains the last step, or the step, belief, question or episode with an id.
import { allBeliefs, allSources, allThreads, beliefsAgainst } from '../features/beliefs/queries.ts';
import { savedEpisodes } from '../features/memory/queries.ts';
import { findByIdPrefix } from '../lib/ids.ts';
import { recentSteps, storyOfStep } from '../loop/queries.ts';
import type { Input } from './commands.ts';
import { explainBelief, explainEpisode, explainStep, explainThread } from './explain.ts';
import { openView, type View } from './open.ts';
import { show } from './print.ts';

const HINT = '"hh mind", "hh recall" and "hh trace" show ids.';

interface Subject {
  id: string;
  /** `value` is printed for `--json`. */
  explain(): { value: object; text: string };
}

function subjectsOf<T extends { id: string }, Full extends object>(
  kind: string,
  records: readonly T[],
  complete: (record: T) => Full,
  textOf: (record: Full) => string,
): Subject[] {
  return records.map((record) => ({
    id: `${record.id}`,
    explain() {
      const full = complete(record);
      return { value: { kind, ...full }, text: textOf(full) };
    },
  }));
}

function stepsOf({ store, words }: View): Subject[] {
  return subjectsOf(
    'step',
    recentSteps(store),
    (step) => ({ ...step, story: storyOfStep(store, step) }),
    (step) => explainStep(step, words),
  );
}

function recordsOf({ store, words }: View): Subject[] {
  const asSaved = <T>(record: T) => record;

  return [
    ...subjectsOf(
      'belief',
      allBeliefs(store),
      (belief) => ({ ...belief, against: beliefsAgainst(store, belief) }),
      (belief) => explainBelief(belief, allSources(store), words),
    ),
    ...subjectsOf('question', allThreads(store), asSaved, (one) => explainThread(one, words)),
    ...subjectsOf('episode', savedEpisodes(store), asSaved, (one) => explainEpisode(one, words)),
  ];
}

export async function run(input: Input) {
  const view = await openView(input);
  const [id] = input.args;
  const steps = stepsOf(view);

  const subject =
    id === undefined
      ? steps.at(-1)
      : findByIdPrefix([...recordsOf(view), ...steps], id, 'record', HINT);
  const { value = null, text = view.words.commands.why.noStep } = subject?.explain() ?? {};
  show(input.flags.json, value, () => text);
}
