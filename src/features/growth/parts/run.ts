// Runs the function of a grown sense, reader or card. This is the only place that does, and it uses the sandbox.
import type { Context } from '../../../kernel.ts';
import { Fault } from '../../../lib/fault.ts';
import type { Schema } from '../../../lib/schema.ts';
import { SECOND } from '../../../lib/units.ts';
import { parseJson, validate } from '../../../lib/validate.ts';
import { describeFailure } from '../gates/sandbox-run.ts';
import { PART_FILE } from '../state.ts';

const LIMITS = { timeoutMs: 10 * SECOND, memoryMb: 256, diskMb: 64, maxOutputBytes: 1024 * 1024 };

/** The result is the last line of the output, so that the function may print what it likes. */
const RUNNER = `import { readFileSync } from 'node:fs';
import part from './${PART_FILE}';

const input = JSON.parse(readFileSync('input.json', 'utf8'));
if ('bytes' in input) input.bytes = Buffer.from(input.bytes, 'base64');
process.stdout.write('\\n' + JSON.stringify(await part(input)));
`;

/** Throws a "gate" fault if the function fails, or if its result does not fit the schema. */
export async function runPart<T>(
  { sandbox }: Context,
  code: string,
  input: object,
  schema: Schema<T>,
) {
  const files = { [PART_FILE]: code, 'run.mjs': RUNNER, 'input.json': JSON.stringify(input) };
  const result = await sandbox.run({ args: ['run.mjs'], files, ...LIMITS });
  if (result.code !== 0) throw new Fault('gate', `The function failed: ${describeFailure(result)}`);

  const lastLine = result.stdout.trimEnd().split('\n').at(-1) ?? '';
  const { value, errors } = validate(schema, parseJson(lastLine), 'result');
  if (errors[0]) throw new Fault('gate', `The function's ${errors[0]}.`);
  return value;
}
