// Reads the grown plugins, the rounds of growth and the wishes.

import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { secretsIn, withoutCredentials } from '../../lib/credentials.ts';
import { readText } from '../../lib/files.ts';
import { keyOfAddress } from '../../lib/typed-target.ts';
import { asList, parseJson, valueAt } from '../../lib/validate.ts';
import type { Locale } from '../../locales/types.ts';
import type { Store } from '../../store/types.ts';
import {
  FILED_ISSUES,
  type FiledIssue,
  GROWN,
  GROWN_INDEX,
  type Grown,
  type GrownKind,
  PLUGIN_FILE,
  type Review,
  ROUNDS,
  type Round,
  type TaskResult,
  type Version,
  WISHES,
  type Wish,
} from './state.ts';

export { GROWTH_ACT } from './state.ts';

const PARTS_HOST = fileURLToPath(new URL('./parts/host.js', import.meta.url));

/** From the first to be considered to the last. */
const WISH_RANKS: readonly Wish['by'][] = ['owner', 'sponsor', 'other'];

export const grownPlugins = (store: Store): readonly Grown[] =>
  store.open(GROWN_INDEX).get().plugins;

/** Every file of every version. */
export function grownFiles(store: Store): { path: string; text: string }[] {
  const names = store
    .walk()
    .filter((name) => name.startsWith(`${GROWN.file}/`) && name !== GROWN_INDEX.file);
  return names.map((name) => ({ path: join(store.folder, name), text: store.read(name) ?? '' }));
}

export function grownPlugin(store: Store, name: string): Grown | undefined {
  return grownPlugins(store).find((grown) => grown.name === name);
}

export function runningVersion({ running, versions }: Grown): Version | undefined {
  return versions.find(({ number }) => number === running);
}

/** In this function and the next two, `folder` is `config.paths.grown`. */
export const indexFileIn = (folder: string) => join(folder, basename(GROWN_INDEX.file));

export function pluginFileIn(folder: string, name: string, version: number): string {
  return join(folder, name, `${version}`, PLUGIN_FILE);
}

/**
 * The file of each grown plugin that should run. It reads `folder` directly, before any store is open.
 * The code of a sense or a reader is never loaded: one plugin of ours stands for them all.
 */
export function runningPluginFiles(folder: string): string[] {
  const index = parseJson(readText(indexFileIn(folder)) ?? '');

  const files = asList(valueAt(index, 'plugins')).flatMap((grown) => {
    const [running, kind = 'plugin'] = [valueAt(grown, 'running'), valueAt(grown, 'kind')];
    if (running && (kind === 'sense' || kind === 'reader')) return PARTS_HOST;

    const isPlugin = running && kind === 'plugin';
    return isPlugin ? pluginFileIn(folder, `${valueAt(grown, 'name')}`, running as number) : [];
  });
  return [...new Set(files)];
}

/** What runs of one kind, each with its version. */
export function runningOfKind(store: Store, kind: GrownKind): { name: string; version: Version }[] {
  return grownPlugins(store).flatMap((grown) => {
    const version = (grown.kind ?? 'plugin') === kind && runningVersion(grown);
    return version ? { name: grown.name, version } : [];
  });
}

/** The running sense whose page has this address. */
export function senseOf(store: Store, address: string) {
  return runningOfKind(store, 'sense').find(
    ({ version: { url = '' } }) => keyOfAddress(url) === keyOfAddress(address),
  );
}

/** Oldest first, each as it was last saved. */
export function allRounds(store: Store): Round[] {
  const byId = new Map<string, Round>();
  for (const [round] of store.open(ROUNDS).from(0)) byId.set(round.id, round);
  return [...byId.values()];
}

/** What anyone may know of a round. */
export interface PublicRound {
  date: string;
  /** The outcome of each task. */
  outcomes: TaskResult['outcome'][];
  endedEarly: boolean;
  /** Only a round that was made from public records alone has these. */
  details?: {
    assessment?: string;
    tasks: Pick<TaskResult, 'name' | 'purpose' | 'kind' | 'outcome' | 'repairs' | 'failure'>[];
    calls: number;
    usd: number;
  };
}

/** Oldest first. Why a round ended early is left out, because an error may name a path or a server. */
export function publicRounds(store: Store): PublicRound[] {
  return allRounds(store).map(
    ({ at, endedAt, stopped, isPublic, assessment, tasks, calls, usd }) => ({
      date: at.slice(0, 10),
      outcomes: tasks.map(({ outcome }) => outcome),
      endedEarly: !endedAt || stopped !== undefined,
      details: isPublic
        ? { assessment, tasks: tasks.map(({ wish, ...task }) => task), calls, usd }
        : undefined,
    }),
  );
}

export const lastRound = (store: Store): Round | undefined => store.open(ROUNDS).tail(1)[0];

/** A round in a few sentences, in the persona's language. */
export function summaryOf(round: Round, { growth: say, story }: Locale): string {
  // A task that is "reverted" without a failure was interrupted, and is left out.
  const finished = round.tasks.filter(({ outcome, failure }) => outcome !== 'reverted' || failure);

  const sentences = [
    ...finished.map(({ name, outcome }) => say.outcomes[outcome](name)),
    ...(round.asked.length > finished.filter(({ outcome }) => outcome === 'asked').length
      ? [say.askedForHelp]
      : []),
    ...(round.stopped ? [say.stopped] : []),
    ...(round.endedAt ? [] : [say.unfinished]),
  ];
  return story.join(sentences) || say.nothingToDo;
}

export function allWishes(store: Store): Wish[] {
  // The process that posted a wish may not have known this one's keys.
  const secrets = secretsIn();
  return Array.from(store.open(WISHES).from(0), ([wish]) => ({
    ...wish,
    text: withoutCredentials(wish.text, secrets),
  }));
}

/** The owner's wishes first, then the sponsors', then the rest. */
export function byRank<T extends Pick<Wish, 'by'>>(wishes: readonly T[]): T[] {
  return wishes.toSorted((a, b) => WISH_RANKS.indexOf(a.by) - WISH_RANKS.indexOf(b.by));
}

/**
 * The wishes that are open, by rank. A round on the source sees only public ones, and also those that
 * an ordinary round has considered and made nothing of.
 */
export function openWishes(store: Store, isForSource = false): Wish[] {
  const settled = new Set(
    allRounds(store).flatMap(({ isSource, wishes, tasks }) => {
      const takenUp = tasks.flatMap(({ wish, outcome }) => (outcome !== 'reverted' && wish) || []);
      return isForSource && !isSource ? takenUp : wishes;
    }),
  );

  const isFit = (wish: Wish) => (isForSource ? wish.isPublic : !wish.isForSource);
  return byRank(allWishes(store).filter((wish) => isFit(wish) && !settled.has(wish.id)));
}

export const filedIssues = (store: Store): readonly FiledIssue[] =>
  store.open(FILED_ISSUES).get().issues;

export function describeReview(
  { name, figures, helped }: Review,
  { growth: { review: say } }: Locale,
): string {
  const counts = Object.entries(figures).map(
    ([figure, count]) => `${say.figures[figure]} ${count}`,
  );
  const verdict = helped ? say.helped : say.didNot;
  return say.line(name, counts, helped === undefined ? say.unknown : verdict);
}
