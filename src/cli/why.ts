// `hh why`: why it did the last thing, or why it holds a belief, has a question or a memory.

import { beliefsDoc } from '../features/beliefs/belief-list.ts';
import { sourcesDoc } from '../features/beliefs/sources.ts';
import { threadsDoc } from '../features/beliefs/threads.ts';
import type { Episode } from '../features/memory/episode.ts';
import { byPrefix } from '../lib/ids.ts';
import { storyLog } from '../store/queries.ts';
import { type TraceLine, traceLog } from '../store/records.ts';
import type { Input } from './commands.ts';
import { explainBelief, explainEpisode, explainStep, explainThread, type Step } from './explain.ts';
import { show } from './print.ts';
import { openView, type View } from './view.ts';

/** Steps are looked for this far back in the trace: about a month. */
const TRACE_LINES = 2000;
const HINT = '"hh mind", "hh recall" and "hh trace" show ids.';

interface Subject {
  id: string;
  explain(): { value: object; text: string };
}

function stepsOf({ store, persona }: View): Subject[] {
  const explain = (line: TraceLine) => {
    const told = [...storyLog(store).since(Date.parse(line.at))].find(
      ({ step }) => step === line.id,
    );
    const step = { ...line, story: told?.text } as unknown as Step;
    return { value: { kind: 'step', ...step }, text: explainStep(step, persona.words) };
  };

  return traceLog(store)
    .tail(TRACE_LINES)
    .filter(({ event }) => event === 'act')
    .map((line) => ({ id: `${line.id}`, explain: () => explain(line) }));
}

function recordsOf({ store, persona: { words } }: View): Subject[] {
  const { beliefs } = beliefsDoc(store).get();
  const { sources } = sourcesDoc(store).get();

  function subjects<T extends { id: string }>(kind: string, all: T[], text: (one: T) => string) {
    return all.map((record) => ({
      id: `${record.id}`,
      explain: () => ({ value: { kind, ...record }, text: text(record) }),
    }));
  }

  const cases = beliefs.map((belief) => ({
    ...belief,
    against: beliefs.filter(({ id }) => belief.rivals.includes(id)),
  }));
  const episodes = [...store.log<Episode>('episodes.jsonl').since(-Infinity)];

  return [
    ...subjects('belief', cases, (belief) => explainBelief(belief, sources, words)),
    ...subjects('question', threadsDoc(store).get().threads, (one) => explainThread(one, words)),
    ...subjects('episode', episodes, (episode) => explainEpisode(episode, words)),
  ];
}

export function run(input: Input) {
  const view = openView(input);
  const [id] = input.args;
  const steps = stepsOf(view);

  const subject =
    id === undefined ? steps.at(-1) : byPrefix([...recordsOf(view), ...steps], id, 'record', HINT);
  const { value = null, text = view.persona.words.why.noStep } = subject?.explain() ?? {};
  show(input.flags.json, value, () => text);
}
