// Lays out the help, in the persona's language.
import { type Help, loadHelp } from '../locales/cli.ts';
import { COMMANDS, COMMON_FLAGS, type CommandName } from './commands.ts';
import { table } from './print.ts';

function overview({ usage, commands, footer }: Help): string {
  const rows = Object.entries(COMMANDS).map(([name, { args = '' }]) => [
    `  ${name} ${args}`,
    commands[name as CommandName].about,
  ]);
  return `${usage} hh COMMAND [--home DIR]\n\n${table(rows)}\n\n${footer}`;
}

function helpOn(name: CommandName, help: Help): string {
  const { args = '', flags = [] } = COMMANDS[name];
  const own: { about: string; flags?: object } = help.commands[name];
  const meanings: Record<string, string> = { ...help.flags, ...own.flags };

  const rows = [...flags, ...COMMON_FLAGS].map((flag) => [
    `  --${flag.replace('…', '')}`,
    meanings[flag.split(' ')[0] as string] ?? '',
  ]);
  return `${help.usage} hh ${name} ${args}\n\n  ${own.about}\n\n${table(rows)}`;
}

/** The help on one command, or else the list of all. */
export async function helpText(language: string, name?: CommandName): Promise<string> {
  const help = await loadHelp(language);
  return name ? helpOn(name, help) : overview(help);
}
