// Runs Node, or one of the programs in `checks/`, in the sandbox.
import { join } from 'node:path';
import type { Context } from '../../../kernel.ts';
import { Fault } from '../../../lib/fault.ts';
import { PACKAGE_ROOT } from '../../../lib/package.ts';
import type { Schema } from '../../../lib/schema.ts';
import { cut } from '../../../lib/text.ts';
import { MINUTE } from '../../../lib/units.ts';
import { parseJson, validate } from '../../../lib/validate.ts';
import type { SandboxResult } from '../../../runtime/sandbox/job.ts';
import type { Files } from '../state.ts';
import { HOME } from './sandbox-home.ts';

interface Job {
  args: string[];
  files: Files;
  timeoutMs?: number;
  /** The built harness that it uses. The default is the one that runs. */
  root?: string;
}

const MOUNTS = ['dist', 'examples', 'package.json'];
const LIMITS = { memoryMb: 768, diskMb: 96 };
/** A gate's failure goes into the repair prompt, and is cut to this many characters. */
export const MAX_FAILURE_LENGTH = 1200;

export const checkScript = (name: string, root = PACKAGE_ROOT) =>
  join(root, 'dist/src/checks', `${name}.js`);

/** Why a run failed: the limit that it reached, or its output without stack frames and test statistics. */
export function describeFailure(
  { ended, stdout, stderr }: SandboxResult,
  maxLength = MAX_FAILURE_LENGTH,
): string {
  if (ended !== 'exit') return `it was stopped at its limit of ${ended}`;

  const lines = `${stderr}\n${stdout}`
    .split('\n')
    .filter((line) => /\S/.test(line) && !/^\s*(?:at |ℹ)/.test(line));
  return cut([...new Set(lines)].join('\n'), maxLength) || 'it gave no report';
}

export function runNode(
  { sandbox }: Context,
  { args, files, timeoutMs = MINUTE, root = PACKAGE_ROOT }: Job,
) {
  const mounts = MOUNTS.map((name) => join(root, name));
  const env = { HH_HOME: HOME, TZ: 'UTC' };
  return sandbox.run({ args, files, timeoutMs, env, mounts, ...LIMITS });
}

/**
 * Runs `checks/main.ts` and resolves to its result, or throws a "gate" fault that starts with `label`.
 * The result must follow this run's random token. The program deletes the token's file before it loads
 * a plugin, so a plugin cannot fake a result by printing one.
 */
export async function runCheck<T>(ctx: Context, label: string, schema: Schema<T>, job: Job) {
  const token = ctx.dice.id() + ctx.dice.id();
  const result = await runNode(ctx, {
    ...job,
    args: [checkScript('main', job.root), ...job.args],
    files: { ...job.files, token },
  });

  const line = result.stdout.split('\n').find((one) => one.startsWith(token));
  const { value, errors } = validate(schema, parseJson(line?.slice(token.length) ?? ''));
  if (result.code !== 0 || errors.length > 0) {
    throw new Fault('gate', `${label}: ${describeFailure(result)}`);
  }
  return value;
}
