// What the steps of a round share: its record, its folder, the gates, and the command that runs it.
import type { Context } from '../../../kernel.ts';
import { round as roundTo } from '../../../lib/math.ts';
import { t } from '../../../lib/translate.ts';
import type { Fetch } from '../../reading/web/fetch.ts';
import { createGates } from '../gates/gates.ts';
import { writeRoundFile } from '../path-guard.ts';
import { ROUNDS, type Round, type TaskResult } from '../state.ts';

/** What a round needs from the command that runs it. */
export interface Runner {
  /** Shows a line of progress. */
  progress(line: string): void;
  /** Has the life carry out a request, whether or not its daemon is running. */
  request(name: string, args: Record<string, string | undefined>): Promise<unknown>;
  /** Fetches a page by the rules of the web. */
  fetch: Fetch;
  /** The names of the plugins that were not grown. A task may not use one. */
  takenNames: readonly string[];
  /** With this git checkout of the harness, the round works on the source. */
  checkout?: string;
  /** Without an open wish, there is no round. */
  needsWish?: boolean;
}

type PlannedTask = Pick<TaskResult, 'name' | 'purpose' | 'kind' | 'wish'> & { design: string };

export type RoundContext = ReturnType<typeof createRoundContext>;

export function createRoundContext(ctx: Context, runner: Runner, round: Round) {
  const { store, budget } = ctx;

  /** Saves the record with its cost so far. It is called often, so a killed round shows how far it got. */
  function save() {
    const { usd, calls } = budget.sinceBoot();
    store.open(ROUNDS).post(Object.assign(round, { usd: roundTo(usd, 4), calls }));
  }

  /** Writes a file in the round's folder, and returns its full path. */
  function write(names: string[], text: string): string {
    return writeRoundFile(store.folder, [round.id, ...names], text);
  }

  function progress(line: string) {
    runner.progress(`  ${line}`);
    save();
  }

  /** The outcome starts as "reverted", so that the saved record is right if the round is killed. */
  function begin({ name, purpose, design, kind, wish }: PlannedTask, number: number) {
    const result: TaskResult = { name, purpose, outcome: 'reverted', repairs: 0, wish };
    if (kind !== 'plugin') result.kind = kind;

    round.tasks.push(result);
    runner.progress(t`Task ${number}: ${name}. ${purpose}`);
    write([`task-${number}.md`], `# ${name}\n\n${purpose}\n\n${design}\n`);

    /** Writes up a task that could not pass. */
    function revert() {
      const account = `Reverted after ${result.repairs} repairs.\n\n${result.failure}`;
      write([`result-${number}.md`], `${purpose}\n\n${account}\n`);
      progress(t`reverted`);
    }

    return { result, progress, revert };
  }

  return { runner, round, gates: createGates(ctx), save, write, begin };
}
