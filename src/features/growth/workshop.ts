// What every part of a round works with: its record, its folder, and the command that runs it.
import type { Context } from '../../kernel.ts';
import { round as rounded } from '../../lib/math.ts';
import { createGates } from './gates.ts';
import { writeGuarded } from './guard.ts';
import type { Installed } from './installed.ts';
import type { Journal, Round } from './journal.ts';

/** What the command that runs a round lends it. */
export interface Runner {
  progress(line: string): void;
  /** Has the life carry out a request, whether or not its daemon is running. */
  ask(request: string, args: Record<string, string>): Promise<unknown>;
  /** The names of the plugins that are not its own to change. */
  taken: readonly string[];
}

export interface Parts {
  installed: Installed;
  journal: Journal;
  gather(): Promise<void>;
}

export type Workshop = ReturnType<typeof openWorkshop>;

export function openWorkshop(ctx: Context, parts: Parts, runner: Runner, round: Round) {
  /** A round is written down at every turn, so that one which is killed still tells how far it came. */
  function save() {
    const { usd, calls } = ctx.budget.sinceBoot();
    parts.journal.write(Object.assign(round, { usd: rounded(usd, 4), calls }));
  }

  return {
    ...parts,
    runner,
    round,
    save,
    gates: createGates(ctx, parts.installed),
    /** Writes a file in the round's own folder, and returns its path. */
    write: (names: string[], text: string) =>
      writeGuarded(ctx.store.folder, [round.id, ...names], text),
  };
}
