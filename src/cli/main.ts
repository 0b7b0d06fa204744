// Reads the command line, runs the command, and turns any failure into a line and an exit code.

import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { didYouMean } from '../lib/text.ts';
import { t, useMessages } from '../lib/translate.ts';
import { loadMessages } from '../locales/cli.ts';
import {
  COMMANDS,
  COMMON_FLAGS,
  type Command,
  type CommandName,
  type Input,
  isCommand,
} from './commands.ts';
import { languageIn } from './language.ts';
import { onClosedOutput, print, warn } from './print.ts';

/** `parseArgs` reads the "-2" of `hh day -2` as a flag, so such an argument is escaped first. */
const NEGATIVE_NUMBER = /^-\d/;
const ESCAPE = '\0';

const NO_COMMAND = { flags: ['version'] };

function version(): string {
  return createRequire(import.meta.url)('../../../package.json').version;
}

async function printHelp(language: string, name?: CommandName) {
  print(await (await import('./help.ts')).helpText(language, name));
}

/** The value of `--home`, which is needed before the command line is checked. */
function homeIn(args: string[]): string | undefined {
  const { home } = parseArgs({ args, options: { home: { type: 'string' } }, strict: false }).values;
  return typeof home === 'string' ? home : undefined;
}

/** Throws for a flag that is unknown or lacks its value. `parseArgs` says the same only in English. */
function checkFlags(args: string[], options: Record<string, ReturnType<typeof optionOf>[1]>) {
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option') continue;

    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(options, name)) throw new Error(t`Unknown option '${rawName}'`);
    if (
      options[name]?.type === 'string' &&
      (value === undefined || (!inlineValue && value.startsWith('--')))
    ) {
      throw new Error(t`Option '${rawName}' needs a value`);
    }
  }
}

/** Turns a flag as the help shows it, such as "steps N", into an option of `parseArgs`. */
function optionOf(flag: string) {
  const [name = '', value] = flag.split(' ');
  const type = value ? 'string' : 'boolean';
  const multiple = flag.endsWith('…');
  return [name, { type, multiple, ...(name === 'help' && { short: 'h' }) }] as const;
}

function parse(name: string, command: Pick<Command, 'flags' | 'maxArgs'>, argv: string[]): Input {
  const allFlags = [...(command.flags ?? []), ...COMMON_FLAGS];
  const options = Object.fromEntries(allFlags.map(optionOf));
  const escaped = argv.map((arg) => (NEGATIVE_NUMBER.test(arg) ? ESCAPE + arg : arg));
  const unescaped = (arg: string) => arg.replace(ESCAPE, '');

  try {
    checkFlags(escaped, options);
    const { values, positionals } = parseArgs({ args: escaped, options, allowPositionals: true });
    const extra = positionals[command.maxArgs ?? 0];
    if (extra !== undefined) throw new Error(t`Unexpected argument '${unescaped(extra)}'`);

    const flags: Input['flags'] = {};
    const lists: Input['lists'] = {};

    for (const [flag, value] of Object.entries(values)) {
      if (Array.isArray(value)) lists[flag] = value.map((one) => unescaped(`${one}`));
      else flags[flag] = typeof value === 'string' ? unescaped(value) : value;
    }
    const home = flags.home as string | undefined;
    return { args: positionals.map(unescaped), flags, lists, home };
  } catch (error) {
    const [cause] = messageOf(error).split(/\.\s/);
    const takesText = command.maxArgs === Infinity;
    const hint = takesText ? t` Put "--" before text that starts with "-".` : '';
    throw new Fault('usage', t`${cause}.${hint} See "${`hh ${name}`.trim()} --help".`);
  }
}

async function dispatch(argv: string[], language: string) {
  // `--home DIR` may come before the command.
  const at = argv.findIndex((arg, index) => !arg.startsWith('-') && argv[index - 1] !== '--home');
  const name = argv[at];
  const rest = argv.toSpliced(at, 1);

  if (name === undefined) {
    const input = parse('', NO_COMMAND, argv);
    return input.flags.version ? print(version()) : printHelp(language);
  }
  if (name === 'help') return dispatch([...rest, '--help'], language);

  if (!isCommand(name)) {
    throw new Fault(
      'usage',
      t`There is no command "${name}".${didYouMean(name, Object.keys(COMMANDS))}`,
    );
  }

  const command = COMMANDS[name];
  const input = parse(name, command, rest);
  if (input.flags.help) return printHelp(language, name);
  await (await command.load()).run(input);
}

export async function main(argv: string[]): Promise<void> {
  process.stdout.on('error', onClosedOutput);

  try {
    const language = languageIn(homeIn(argv));
    useMessages(await loadMessages(language));
    await dispatch(argv, language);
  } catch (error) {
    const isExpected = codeOf(error) !== 'error' || !(error instanceof Error);
    warn(isExpected ? messageOf(error) : `${error.stack}`);
    process.exitCode = ['usage', 'setup'].includes(codeOf(error)) ? 2 : 1;
  }

  // A timer that a plugin left running must not keep the command alive.
  process.stdout.write('', () => process.exit());
}
