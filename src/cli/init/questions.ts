// On a terminal, asks for what the flags left open. A wrong answer is explained and asked again.
import { createInterface } from 'node:readline';
import { Fault } from '../../lib/fault.ts';
import { oneLine } from '../../lib/text.ts';
import { asList } from '../../lib/validate.ts';
import { examplePersonas, holdsPersona } from '../../runtime/persona.ts';
import { print, table, warn } from '../print.ts';
import { backendFor, DEFAULT_BACKEND, type Engine } from './model.ts';
import type { Place } from './place.ts';
import { readExample, readSource } from './source.ts';
import { BACKENDS, backendOf, baseUrlOf, modelOf, ownerOf, type Wishes } from './wishes.ts';

/** Gives undefined for an empty answer, which takes what is in brackets. */
type Ask = <T>(
  question: string,
  usual: string,
  read: (text: string) => T,
) => Promise<T | undefined>;

/** Small enough for a laptop. */
const OLLAMA_MODEL = 'llama3.2';
const INTERESTS_SHOWN = 3;

/** Prints numbered rows, and returns what turns a number into its row's first word. */
function menu(title: string, rows: string[][]): (answer: string) => string {
  print(`\n${title}\n${table(rows.map((row, index) => [`  ${index + 1}`, ...row]))}`);

  return (answer) => {
    const name = /^\d+$/.test(answer) ? rows[Number(answer) - 1]?.[0] : answer;
    if (name === undefined) throw new Fault('usage', `Choose from 1 to ${rows.length}.`);
    return name;
  };
}

async function askPersona(ask: Ask, place: Place): Promise<Wishes | undefined> {
  const names = examplePersonas();
  const rows = names.map((example) => {
    const { name, language, interests } = readExample(example).settings;
    const likes = asList(interests).slice(0, INTERESTS_SHOWN).join(', ');
    return [example, `${name} (${language})`, likes];
  });
  const pick = menu('Who will live here?', rows);
  print('  Or give the path of a character card, an OpenClaw workspace or a persona folder.');

  const usual = holdsPersona(place.folder) ? 'keep the one you have' : place.example;
  return ask('Persona', usual, (answer) => {
    const example = pick(answer).toLowerCase();
    if (names.includes(example)) return { example };

    // A file dragged onto a terminal comes quoted, or with its spaces escaped.
    const from = answer.replace(/^(['"])(.*)\1$/, '$2').replace(/\\([ ()'&])/g, '$1');
    readSource(from, undefined);
    return { from };
  });
}

async function askModel(ask: Ask, given: Wishes, before: Engine): Promise<Wishes> {
  let backend = backendFor(given, before);
  if (!given.backend && !given.baseUrl) {
    const pick = menu('What will it think with?', Object.entries(BACKENDS));
    backend = (await ask('Backend', backend, (answer) => backendOf(pick(answer)))) ?? backend;
  }

  const known = backend === (before.backend ?? DEFAULT_BACKEND) ? before : {};
  let { baseUrl, model } = given;
  if (backend === 'openai') baseUrl ??= await ask('Server', known.baseUrl ?? 'OpenAI', baseUrlOf);
  if (backend !== 'offline') {
    const suggested = known.deep ?? known.fast ?? (backend === 'ollama' ? OLLAMA_MODEL : undefined);
    const otherwise = backend === 'openai' ? 'decide later' : 'its default';
    model ??= await ask('Model', suggested ?? otherwise, modelOf);
    if (!known.deep && !known.fast) model ??= suggested;
  }
  return { backend, baseUrl, model };
}

export async function askForTheRest(given: Wishes, place: Place, engine: Engine = {}) {
  // A flag that is wrong should not cost the owner their answers.
  const sketch = given.from
    ? readSource(given.from, undefined)
    : given.example && readExample(given.example);

  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const lines = terminal[Symbol.asyncIterator]();

  const ask: Ask = async (question, usual, read) => {
    for (;;) {
      terminal.setPrompt(oneLine(`${question} [${usual}]:`).concat(' '));
      terminal.prompt();
      const { done, value } = await lines.next();
      if (done) {
        print();
        throw new Fault('usage', 'Stopped. Nothing was changed.');
      }

      try {
        return value.trim() ? read(value.trim()) : undefined;
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
        warn(error.message);
      }
    }
  };

  try {
    const persona = sketch || place.isChosen ? undefined : await askPersona(ask, place);
    const owner = given.owner ?? (await ask('Your name', place.owner ?? 'skip', ownerOf));
    const model = await askModel(ask, given, engine);
    print();
    return { ...given, ...persona, owner, ...model };
  } finally {
    terminal.close();
  }
}
