// `hh calls`: the last model requests and their answers, whole.

import { minuteOf } from '../lib/format.ts';
import { plain } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { latestCalls } from '../model/queries.ts';
import type { RecordedCall } from '../model/state.ts';
import type { Input } from './commands.ts';
import { openFiles } from './open.ts';
import { show, tint, warn } from './print.ts';
import { countOf } from './values.ts';

const DEFAULT_COUNT = 3;

function render({
  at,
  prompt,
  model,
  system,
  text,
  images,
  answer,
  failure,
}: RecordedCall): string {
  const pictures = images ? t`${images} sent, not kept` : undefined;
  const parts = Object.entries({ system, user: text, pictures, answer, failure })
    .filter(([, content]) => content)
    .map(([label, content = '']) => `${tint('dim', `--- ${label} ---`)}\n${plain(content)}`);

  return [tint('bold', plain(`=== ${minuteOf(at)}  ${prompt}  ${model} ===`)), ...parts].join('\n');
}

export function run(input: Input) {
  const count = countOf(input.args[0], t`The number of calls`) ?? DEFAULT_COUNT;
  const calls = latestCalls(openFiles(input, warn).store).slice(-count);

  show(input.flags.json, calls, () => calls.map(render).join('\n\n') || t`No call is on record.`);
}
