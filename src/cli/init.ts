// `hh init`: sets up a home's persona, model and channel. It reads and checks everything before it
// writes anything, so bad input changes nothing.

import { existsSync } from 'node:fs';
import { DEFAULT_CONTEXT_TOKENS } from '../lib/context-window.ts';
import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { asText, valueAt } from '../lib/validate.ts';
import { localeFor } from '../locales/index.ts';
import { locate } from '../runtime/paths.ts';
import type { Input } from './commands.ts';
import type { Change } from './init/change.ts';
import { pairingNote, setUpNotes } from './init/channel-notes.ts';
import { parseChoices } from './init/choices.ts';
import { nextSteps } from './init/next-steps.ts';
import { budgetNotes } from './init/persona-data.ts';
import { planChannel } from './init/plan-channel.ts';
import { planConfig, readSavedConfig } from './init/plan-config.ts';
import { planPersona } from './init/plan-persona.ts';
import { planPlugins } from './init/plan-plugins.ts';
import { askMissingChoices } from './init/questions.ts';
import {
  findRegion,
  personaSettings,
  REFUSED_IN_CHINA,
  regionNotes,
  suggestedProvider,
} from './init/region.ts';
import { readChosen } from './init/source.ts';
import { findTarget } from './init/target.ts';
import { print } from './print.ts';

/** Returns the lines to print. Printing meanwhile could end the command early, if stdout is closed. */
function applyChanges(changes: (Change | undefined)[]): string[] {
  const lines: string[] = [];

  try {
    for (const change of changes) change?.((line) => lines.push(line));
  } catch (error) {
    const isSystemError = error instanceof Error && 'syscall' in error;
    if (!isSystemError) throw error;

    throw new Fault('setup', [...lines, t`Stopped part of the way: ${error.message}`].join('\n'));
  }
  return lines;
}

export async function run(input: Input) {
  const given = parseChoices(input);
  const paths = locate(input.home);
  const target = findTarget(paths);
  const config = readSavedConfig(paths);

  const mayAsk = process.stdin.isTTY && process.stdout.isTTY && !input.flags.yes;
  const choices = mayAsk ? await askMissingChoices(given, target, config) : given;
  const owner = choices.owner ?? target.owner;
  const { persona, addition } = readChosen(choices, owner);

  // With no questions, only a new config takes the suggestion. An existing one changes only by a flag.
  const region = findRegion(choices, target);
  const takesDefault = !mayAsk && !existsSync(paths.config);
  const assumed = takesDefault ? suggestedProvider({}, choices, region) : undefined;
  if (assumed) choices.provider = assumed;

  const locale = localeFor(asText(valueAt(personaSettings(choices, target), 'language')));
  const channel = planChannel(paths, config, choices);
  const { engine, ...configPlan } = planConfig(paths, config, choices, channel?.config);
  const personaChange = planPersona(paths, target, persona, owner);
  const lines = applyChanges([
    personaChange,
    addition?.plan?.(target.folder),
    configPlan.change,
    channel?.change,
    planPlugins(paths),
  ]);

  if (addition?.addToLife) lines.push(await addition.addToLife(input));

  const contextTokens = Number(valueAt(engine, 'contextTokens')) || DEFAULT_CONTEXT_TOKENS;
  const notes = [
    ...configPlan.notes,
    ...(persona ? [...persona.notes, ...budgetNotes(persona.files, contextTokens)] : []),
    ...regionNotes(engine, region),
  ];
  if (assumed) notes.push(t`${REFUSED_IN_CHINA}\n${assumed} was chosen because of the time zone.`);
  if (channel) notes.push(...setUpNotes(channel, locale));

  print([...lines, ...notes.map((note) => `\n${note}`)].join('\n'));
  print(`\n${nextSteps(engine, channel?.config ?? config, input.home && paths.home)}`);

  const pairing = channel && pairingNote(channel, locale);
  if (pairing) print(`\n${pairing}`);
}
