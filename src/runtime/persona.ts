// The persona folder: who it is.
import { cpSync, existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { hoursBetween, hoursOf, isZone } from '../lib/calendar.ts';
import { Fault } from '../lib/fault.ts';
import { listFolder, makeFolder } from '../lib/files.ts';
import { PACKAGE } from '../lib/package.ts';
import * as s from '../lib/schema.ts';
import { valueAt } from '../lib/validate.ts';
import { isChinese, type Words, wordsFor } from '../locales/index.ts';
import type { Paths } from './paths.ts';
import { checkEdited, readEdited, readEditedJson, type Warn } from './user-files.ts';

export const EXAMPLES = join(PACKAGE, 'examples', 'personas');

/** The nights, in hours, that the body clock can keep. */
const SHORTEST_NIGHT = 3;
const LONGEST_NIGHT = 14;

const weight = s.number({ minimum: 0, maximum: 10, default: 1 });

const schema = s.object({
  name: s.words(80, 'a name in quotes, such as "Wren"'),
  language: s.string({
    pattern: '^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$',
    description: 'a language tag such as "en", "zh" or "pt-BR"',
    default: 'en',
  }),
  timezone: s.optional(s.string()),
  rhythm: s.section({
    wake: s.clockTime({ default: '07:30' }),
    sleep: s.clockTime({ default: '23:30' }),
  }),
  temperament: s.section({
    valence: s.number({ minimum: -1, maximum: 1, default: 0.2 }),
    arousal: s.number({ minimum: 0, maximum: 1, default: 0.5 }),
  }),
  drives: s.section({
    curiosity: weight,
    coherence: weight,
    connection: weight,
    expression: weight,
    depth: weight,
    rest: weight,
  }),
  interests: s.array(s.words(80, 'a few words in quotes'), { default: [] }),
  owner: s.optional(s.words(80, 'your name in quotes')),
  identity: s.optional(s.string()),
  public: s.array(s.choice(['memory.md', 'self.md']), { default: [] }),
});

const sponsor = s.object({
  name: s.words(80, 'a name in quotes'),
  github: s.optional(s.words(80, 'a GitHub login in quotes')),
});

export interface Persona extends s.Infer<typeof schema> {
  sponsors: s.Infer<typeof sponsor>[];
  folder: string;
  words: Words;
  /** The version in its own language, or the English one. */
  pick<T>(versions: { en: T; zh: T }): T;
  /** One of its Markdown files as it is now; empty if there is none. */
  text(file: string): string;
  /** @internal Tells it that one of them is being written. */
  changed(file: string): void;
}

export const holdsPersona = (folder: string) => existsSync(join(folder, 'persona.json'));

export const examplePersonas = () =>
  listFolder(EXAMPLES).filter((name) => holdsPersona(join(EXAMPLES, name)));

export function defaultExample(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const language =
    LC_ALL || LC_MESSAGES || LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  return isChinese(language) ? 'xiaoman' : 'wren';
}

/** The folder where this life's persona belongs, and the one to read until it is there. */
export function findPersona(paths: Paths): { folder: string; source: string } {
  const named = process.env.HH_PERSONA;
  const isExample = dirname(paths.persona) === EXAMPLES;
  if (holdsPersona(paths.persona) && !isExample) {
    return { folder: paths.persona, source: paths.persona };
  }
  if (!named) return { folder: paths.persona, source: join(EXAMPLES, defaultExample()) };

  const example = join(EXAMPLES, basename(named));
  if (!holdsPersona(example) || !(isExample || /^(examples\/personas\/)?\w+\/?$/.test(named))) {
    const names = examplePersonas();
    const fix = `Name a folder that has one, or an example: ${names.join(', ')}.`;
    throw new Fault(
      'setup',
      `HH_PERSONA names ${paths.persona}, which has no persona.json. ${fix}`,
    );
  }

  const folder = join(paths.state, 'personas', basename(example));
  return { folder, source: holdsPersona(folder) ? folder : example };
}

/** Copies a persona, keeping any file that is already there. */
export function copyPersona(source: string, folder: string): void {
  makeFolder(folder);
  cpSync(source, folder, { recursive: true, force: false, dereference: true });
}

/** The file is a list, in which a bare name will do for a sponsor. */
function loadSponsors(folder: string, warn: Warn): Persona['sponsors'] {
  const path = join(folder, 'sponsors.json');
  const given = readEditedJson(path) ?? [];
  const listed = valueAt(given, 'sponsors') ?? given;
  const spelledOut = Array.isArray(listed)
    ? listed.map((one) => (typeof one === 'string' ? { name: one } : one))
    : listed;
  return checkEdited(path, s.array(sponsor), spelledOut, warn);
}

/** For a simulation, whose copy nobody else edits: each file is read once, until it writes one itself. */
export function withTextsKept(persona: Persona): Persona {
  const texts = new Map<string, string>();

  function text(file: string) {
    if (!texts.has(file)) texts.set(file, persona.text(file));
    return texts.get(file) as string;
  }
  return { ...persona, text, changed: (file) => void texts.delete(file) };
}

export function loadPersona(folder: string, warn: Warn): Persona {
  const path = join(folder, 'persona.json');
  const settings = checkEdited(path, schema, readEditedJson(path), warn);
  const { timezone, rhythm, language } = settings;

  if (timezone !== undefined && !isZone(timezone)) {
    const fix = 'Use a name such as "Europe/London" or "Asia/Shanghai", or leave it out.';
    throw new Fault(
      'setup',
      `${path}: "timezone" is "${timezone}", which is no known zone. ${fix}`,
    );
  }

  const night = hoursBetween(hoursOf(rhythm.sleep), hoursOf(rhythm.wake));
  if (night < SHORTEST_NIGHT || night > LONGEST_NIGHT) {
    const fix = `Leave ${SHORTEST_NIGHT} to ${LONGEST_NIGHT} hours from "sleep" to "wake".`;
    throw new Fault(
      'setup',
      `${path}: "rhythm" gives a night of ${night.toFixed(1)} hours. ${fix}`,
    );
  }

  return {
    ...settings,
    folder,
    sponsors: loadSponsors(folder, warn),
    words: wordsFor(language),
    pick: (versions) => (isChinese(language) ? versions.zh : versions.en),
    text: (file) => readEdited(join(folder, file))?.trim() ?? '',
    changed() {},
  };
}
