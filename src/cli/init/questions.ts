// Asks the owner for the choices that no flag gave.
import { t } from '../../lib/translate.ts';
import { asList } from '../../lib/validate.ts';
import { examplePersonas, holdsPersona } from '../../runtime/persona-folder.ts';
import { print } from '../print.ts';
import { askChannel } from './channel-questions.ts';
import { type Choices, parseOwner } from './choices.ts';
import { askEngine } from './engine-questions.ts';
import type { SavedConfig } from './plan-config.ts';
import { findRegion } from './region.ts';
import { readChosen, readExample, readPath } from './source.ts';
import type { Target } from './target.ts';
import { type Ask, openTerminal, printMenu } from './terminal.ts';

const INTERESTS_SHOWN = 3;

function exampleRow(example: string): string[] {
  const { name, language, interests } = readExample(example).settings;
  return [example, `${name} (${language})`, asList(interests).slice(0, INTERESTS_SHOWN).join(', ')];
}

/** A path that is dragged onto a terminal arrives quoted, or with backslash escapes. */
function unquotePath(answer: string): string {
  return answer.replace(/^(['"])(.*)\1$/, '$2').replace(/\\([ ()'&])/g, '$1');
}

async function askPersona(ask: Ask, target: Target): Promise<Choices | undefined> {
  const examples = examplePersonas();
  const pick = printMenu(t`Who will live here?`, examples.map(exampleRow));
  print(t`  Or give the path of a character card, an OpenClaw workspace or a persona folder.`);

  const shownDefault = holdsPersona(target.folder) ? t`keep the one you have` : target.example;

  return ask(t`Persona`, shownDefault, (answer) => {
    const example = pick(answer).toLowerCase();
    if (examples.includes(example)) return { example };

    // Reads the path now, so that a bad one is asked for again.
    const from = unquotePath(answer);
    readPath(from);
    return { from };
  });
}

export async function askMissingChoices(
  given: Choices,
  target: Target,
  saved: SavedConfig,
): Promise<Choices> {
  // Reads the persona first, so that a wrong flag fails before the owner has answered anything.
  const hasPersona = Object.keys(readChosen(given)).length > 0 || target.isFixed;
  const { ask, close } = openTerminal();

  try {
    const persona = hasPersona ? undefined : await askPersona(ask, target);
    const owner = given.owner ?? (await ask(t`Your name`, target.owner ?? t`skip`, parseOwner));
    const region = findRegion({ ...given, ...persona }, target);
    const engine = await askEngine(ask, given, saved.engine ?? {}, region);
    const channel = await askChannel(ask, given, saved);

    print();
    return { ...engine, ...channel, ...persona, owner };
  } finally {
    close();
  }
}
