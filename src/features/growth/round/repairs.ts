// Tries a piece of work until it passes its gates. Each try is a call with no history, which gets the last failure.
import type { Context } from '../../../kernel.ts';
import { withDeadline } from '../../../lib/deadline.ts';
import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import { PACKAGE_ROOT } from '../../../lib/package.ts';
import * as s from '../../../lib/schema.ts';
import { cut, oneLine } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import { MINUTE } from '../../../lib/units.ts';
import type { Prompt } from '../../../model/types.ts';

export type Progress = (line: string) => void;

const MAX_REPAIRS = 10;
/** The work is given up when the same failure has happened this often. */
const MAX_SAME_FAILURES = 3;
const DEADLINE_MS = { first: 20 * MINUTE, repair: 10 * MINUTE };
/** The codes of the failures that a repair might fix. "given-up" ends the task, and any other the round. */
const REPAIRABLE = ['gate', 'guarded', 'invalid', 'late'];

/** Times, counts and line numbers differ between two runs that fail in the same way. */
const withoutNumbers = (failure: string) => failure.replace(/[\d.]+/g, '#');

/** Quoting the material turns some "<" into "‹", which the model may have copied. */
export const unquoted = (code: string) => code.replace(/‹(?=\s*[/|｜a-z])/gi, '<');

/** Asks the deep model for the work, or with a `failure` for its repair. */
export function askForWork<T>(ctx: Context, prompt: Omit<Prompt<T>, 'tier'>, failure?: string) {
  const material = { ...prompt.material, failure: failure ?? '' };
  const asking = ctx.engine.ask({ ...prompt, tier: 'deep', material });
  return withDeadline(
    failure ? DEADLINE_MS.repair : DEADLINE_MS.first,
    'Writing it',
    asking,
    'late',
  );
}

/** The field of an answer by which the model says that its task cannot be done. */
export const giveUpField = ({ persona }: Context) =>
  s.string({ maxLength: 600, description: persona.locale.growthPrompts.giveUp });

/** Ends the task with the model's reason, if it gave one. */
export function stopIfGivenUp({ giveUp }: { giveUp: string }, failure?: string) {
  if (giveUp.trim()) throw new Fault('given-up', [giveUp, failure].filter(Boolean).join('\n'));
}

export async function withRepairs<T>(
  progress: Progress,
  attempt: (failure?: string) => Promise<T>,
): Promise<{ repairs: number; result?: T; failure?: string }> {
  const failures: string[] = [];

  for (let repairs = 0; ; repairs++) {
    progress(repairs === 0 ? t`writing` : t`repair ${repairs} of ${MAX_REPAIRS}`);
    try {
      return { result: await attempt(failures.at(-1)), repairs };
    } catch (error) {
      const isGivenUp = codeOf(error) === 'given-up';
      if (!isGivenUp && !REPAIRABLE.includes(codeOf(error))) throw error;

      // A failure may be published, and the path of the harness may have the owner's name.
      const failure = messageOf(error).replaceAll(PACKAGE_ROOT, '');
      failures.push(failure);
      progress(t`failed: ${cut(oneLine(failure), 200)}`);

      const same = failures.filter((one) => withoutNumbers(one) === withoutNumbers(failure));
      if (isGivenUp || same.length >= MAX_SAME_FAILURES || repairs === MAX_REPAIRS) {
        return { repairs, failure };
      }
    }
  }
}
