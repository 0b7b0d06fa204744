// `hh why`: explains the last step, its last message, or whatever has an id.

import { allBeliefs, allSources, allThreads, beliefsAgainst } from '../features/beliefs/queries.ts';
import { allPeople, heardWithIds, transcriptText } from '../features/conversation/queries.ts';
import { allIntentions } from '../features/intentions/queries.ts';
import { savedEpisodes } from '../features/memory/queries.ts';
import { allPursuits, readingOf } from '../features/reading/queries.ts';
import { Fault } from '../lib/fault.ts';
import { findByIdPrefix } from '../lib/ids.ts';
import { t } from '../lib/translate.ts';
import { MINUTE } from '../lib/units.ts';
import { recentSteps, storyOfStep } from '../loop/queries.ts';
import type { TracedStep } from '../loop/step.ts';
import type { Said } from '../voice/messages.ts';
import { latestSaid, pendingDrafts } from '../voice/queries.ts';
import type { Input } from './commands.ts';
import { explainBelief, explainEpisode, explainStep, explainThread } from './explain.ts';
import { explainDraft, explainIntention, explainMessage, type Ground } from './explain-talk.ts';
import { openView, type View } from './open.ts';
import { show } from './print.ts';

const HINT = t`"hh mind", "hh recall", "hh outbox", "hh intentions" and "hh trace" show ids.`;
/** How many of its latest messages can be explained. */
const MAX_MESSAGES = 500;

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

/** The records with these ids that still exist. */
function groundsIn({ store }: View, ids: readonly (string | undefined)[] = []): Ground[] {
  if (!ids.some(Boolean)) return [];

  const records = [
    ...savedEpisodes(store).map(({ id, text, url }) => ({ id, text, url })),
    ...allBeliefs(store).map(({ id, claim }) => ({ id, text: claim })),
    ...allThreads(store).map(({ id, question }) => ({ id, text: question })),
    ...allPursuits(store).map(({ id, subject }) => ({ id, text: subject })),
    ...allIntentions(store).map(({ id, about }) => ({ id, text: about })),
    ...allPeople(store).flatMap(({ notes }) => notes.map(({ id, text }) => ({ id, text }))),
  ];
  return records.filter(({ id }) => ids.includes(id));
}

function subjectsIn(view: View) {
  const { store, words } = view;
  const steps = recentSteps(store);
  const said = latestSaid(store, MAX_MESSAGES);
  const asSaved = <T>(record: T) => record;

  function completeStep(step: TracedStep) {
    const { pursuit, intention } = (step.details ?? {}) as Record<string, string | undefined>;
    const [purpose] = groundsIn(view, [readingOf(step)?.choice?.sought, pursuit, intention]);
    return { ...step, story: storyOfStep(store, step), purpose };
  }

  /** A step is traced as it ends, just after what it made. */
  function stepAt(at: string, isIts: (step: TracedStep) => boolean = () => true) {
    const delayOf = (step: TracedStep) => Date.parse(step.at) - Date.parse(at);
    return steps.find((step) => delayOf(step) >= 0 && delayOf(step) < MINUTE && isIts(step));
  }

  function completeMessage(message: Said) {
    const { at, to, replyTo = [], intention, basedOn = [] } = message;
    const isIts = ({ details, note }: TracedStep) =>
      intention ? JSON.stringify([details, note]).includes(intention) : details?.to === to;
    const answers = heardWithIds(store, replyTo).map((one) => ({
      ...one,
      text: transcriptText(one, words),
    }));

    return {
      ...message,
      answers,
      grounds: groundsIn(view, [...basedOn, intention]),
      step: stepAt(at, isIts),
    };
  }

  return {
    steps: subjectsOf('step', steps, completeStep, (step) => explainStep(step, words)),
    messages: subjectsOf('message', said, completeMessage, (one) => explainMessage(one, words)),

    records: () => [
      ...subjectsOf(
        'belief',
        allBeliefs(store),
        (belief) => ({ ...belief, against: beliefsAgainst(store, belief) }),
        (belief) => explainBelief(belief, allSources(store), words),
      ),
      ...subjectsOf('question', allThreads(store), asSaved, (one) => explainThread(one, words)),
      ...subjectsOf('episode', savedEpisodes(store), asSaved, (one) => explainEpisode(one, words)),
      ...subjectsOf(
        'draft',
        pendingDrafts(store),
        (draft) => ({
          ...draft,
          grounds: groundsIn(view, draft.from),
          step: draft.from && stepAt(draft.at),
        }),
        (draft) => explainDraft(draft, words),
      ),
      ...subjectsOf(
        'intention',
        allIntentions(store),
        (one) => ({ ...one, messages: said.filter(({ intention }) => intention === one.id) }),
        (one) => explainIntention(one, words),
      ),
    ],

    stepThatRead: (url: string) =>
      steps.findLast(({ note, details }) =>
        JSON.stringify([note, details]).includes(`://${url.replace(/^https?:\/\//, '')}"`),
      ),
  };
}

function choose(view: View, given: string | undefined): Subject | undefined {
  const { steps, messages, records, stepThatRead } = subjectsIn(view);
  if (given === undefined) return steps.at(-1);
  if (given === 'message') return messages.at(-1);

  const isPage = /[./]/.test(given);
  const id = isPage ? stepThatRead(given)?.id : given;
  if (!id) throw new Fault('usage', t`No recent reading has the address "${given}".`);

  return findByIdPrefix([...records(), ...steps, ...messages], id, t`record`, HINT);
}

export async function run(input: Input) {
  const view = await openView(input);
  const { value = null, text = view.words.commands.why.noStep } =
    choose(view, input.args[0])?.explain() ?? {};
  show(input.flags.json, value, () => text);
}
