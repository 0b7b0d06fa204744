// Asks the owner for the choices that no flag gave.
import { asList } from '../../lib/validate.ts';
import { examplePersonas, holdsPersona } from '../../runtime/persona.ts';
import { print } from '../print.ts';
import {
  BACKENDS,
  type Choices,
  parseBackend,
  parseBaseUrl,
  parseModel,
  parseOwner,
} from './choices.ts';
import { chooseBackend, DEFAULT_BACKEND, type SavedEngine } from './plan-config.ts';
import { readChosenPersona, readExample, readPath } from './source.ts';
import type { Target } from './target.ts';
import { type Ask, openTerminal, printMenu } from './terminal.ts';

/** It is small enough for a laptop. */
const SUGGESTED_OLLAMA_MODEL = 'llama3.2';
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
  const pick = printMenu('Who will live here?', examples.map(exampleRow));
  print('  Or give the path of a character card, an OpenClaw workspace or a persona folder.');

  const shownDefault = holdsPersona(target.folder) ? 'keep the one you have' : target.example;

  return ask('Persona', shownDefault, (answer) => {
    const example = pick(answer).toLowerCase();
    if (examples.includes(example)) return { example };

    // Reads the path now, so that a bad one is asked for again.
    const from = unquotePath(answer);
    readPath(from);
    return { from };
  });
}

async function askBackend(ask: Ask, given: Choices, saved: SavedEngine): Promise<string> {
  const backend = chooseBackend(given, saved);
  if (given.backend || given.baseUrl) return backend;

  const pick = printMenu('What will it think with?', Object.entries(BACKENDS));
  return (await ask('Backend', backend, (answer) => parseBackend(pick(answer)))) ?? backend;
}

/** Resolves to undefined if the saved model, or the backend's default, is to stay. */
async function askModel(ask: Ask, backend: string, { deep, fast }: SavedEngine) {
  const suggested = deep ?? fast ?? (backend === 'ollama' ? SUGGESTED_OLLAMA_MODEL : undefined);
  const shownDefault = suggested ?? (backend === 'openai' ? 'decide later' : 'its default');

  const model = await ask('Model', shownDefault, parseModel);
  return model ?? (deep || fast ? undefined : suggested);
}

async function askEngine(ask: Ask, given: Choices, saved: SavedEngine): Promise<Choices> {
  const backend = await askBackend(ask, given, saved);
  const kept = backend === (saved.backend ?? DEFAULT_BACKEND) ? saved : {};
  let { baseUrl, model } = given;

  if (backend === 'openai') baseUrl ??= await ask('Server', kept.baseUrl ?? 'OpenAI', parseBaseUrl);
  if (backend !== 'offline') model ??= await askModel(ask, backend, kept);
  return { backend, baseUrl, model };
}

export async function askMissingChoices(
  given: Choices,
  target: Target,
  saved: SavedEngine = {},
): Promise<Choices> {
  // Reads the persona first, so that a wrong flag fails before the owner has answered anything.
  const hasPersona = readChosenPersona(given) !== undefined || target.isFixed;
  const { ask, close } = openTerminal();

  try {
    const persona = hasPersona ? undefined : await askPersona(ask, target);
    const owner = given.owner ?? (await ask('Your name', target.owner ?? 'skip', parseOwner));
    const engine = await askEngine(ask, given, saved);

    print();
    return { ...given, ...persona, owner, ...engine };
  } finally {
    close();
  }
}
