// `hh init`: gives a home its persona and its model. All is read and checked before anything is
// written, so bad input changes nothing.

import { Fault } from '../lib/fault.ts';
import { locate } from '../runtime/paths.ts';
import type { Input } from './commands.ts';
import { planPlugins } from './init/editor.ts';
import { planPersona } from './init/install.ts';
import { planConfig, readConfig } from './init/model.ts';
import { nextSteps } from './init/next.ts';
import { findPlace } from './init/place.ts';
import { askForTheRest } from './init/questions.ts';
import { readExample, readSource } from './init/source.ts';
import { wishesOf } from './init/wishes.ts';
import { print } from './print.ts';

export async function run(input: Input) {
  const given = wishesOf(input);
  const paths = locate(input.home);
  const place = findPlace(paths);
  const config = readConfig(paths);

  const mayAsk = process.stdin.isTTY && process.stdout.isTTY && !input.flags.yes;
  const wishes = mayAsk ? await askForTheRest(given, place, config.engine) : given;

  const { example, from } = wishes;
  const owner = wishes.owner ?? place.owner;
  const sketch = from ? readSource(from, owner) : example ? readExample(example) : undefined;

  const model = planConfig(paths, config, wishes);
  const changes = [planPersona(paths, place, sketch, owner), model.change, planPlugins(paths)];

  // Nothing is printed until all is written: a reader that goes away ends the command.
  const report: string[] = [];
  try {
    for (const change of changes) change((line) => report.push(line));
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new Fault('setup', [...report, `Stopped part of the way: ${error.message}`].join('\n'));
  }

  print([...report, ...(sketch?.notes ?? []).map((note) => `\n${note}`)].join('\n'));
  print(`\n${nextSteps(model.engine, input.home && paths.home)}`);
}
