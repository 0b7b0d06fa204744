// Every command, with its arguments and flags. A command's code is loaded only when it is run. Its help
// text is in `locales/LANGUAGE/help.ts`.
import type { Help } from '../locales/cli.ts';

export interface Input {
  args: string[];
  /** A flag that takes a value is a string; any other is true or absent. */
  flags: Record<string, string | boolean | undefined>;
  /** The values of each flag that may be repeated. */
  lists?: Record<string, string[]>;
  home: string | undefined;
}

export interface Command {
  /** Its arguments as `--help` shows them. */
  args?: string;
  maxArgs?: number;
  /** Each with the name of its value if it takes one: "steps N". With "…" it may be repeated. */
  flags?: string[];
  load(): Promise<{ run(input: Input): unknown }>;
}

export type CommandName = keyof Help['commands'];

export const COMMON_FLAGS = ['home DIR', 'help'];

const ADDRESS_FLAGS = ['host IP', 'origin URL…'];

export const COMMANDS: Record<CommandName, Command> = {
  run: {
    flags: ['steps N', 'trace', 'watchdog SECONDS', 'or-dry', 'serve', 'port N', ...ADDRESS_FLAGS],
    load: () => import('./run.ts'),
  },
  dry: {
    args: '[n]',
    maxArgs: 1,
    flags: ['days N', 'seed S', 'start ISO', 'owner KIND', 'backend NAME', 'json'],
    load: () => import('./dry.ts'),
  },
  say: {
    args: 'TEXT',
    maxArgs: Infinity,
    flags: ['as NAME', 'attach FILE…', 'again', 'edit'],
    load: () => import('./say.ts'),
  },
  ask: {
    args: '[TEXT] [-]',
    maxArgs: Infinity,
    flags: ['as NAME', 'timeout SECONDS', 'json'],
    load: () => import('./asking/command.ts'),
  },
  mcp: { flags: ['as NAME'], load: () => import('./mcp/command.ts') },
  pair: { flags: ['guest', 'list', 'json'], load: () => import('./pair.ts') },
  unpair: {
    args: 'WHO',
    maxArgs: 1,
    load: async () => ({ run: (await import('./pair.ts')).unpair }),
  },
  chat: { flags: ['as NAME', 'json', 'dry'], load: () => import('./chat.ts') },
  watch: { flags: ['json', 'dry'], load: () => import('./watch.ts') },
  intentions: {
    args: '[drop ID|move ID WHEN]',
    maxArgs: Infinity,
    flags: ['all', 'json', 'dry'],
    load: () => import('./intentions.ts'),
  },
  follow: {
    args: '[WHAT]',
    maxArgs: Infinity,
    flags: ['private', 'topic', 'json', 'dry'],
    load: () => import('./follow.ts'),
  },
  unfollow: {
    args: 'WHAT',
    maxArgs: Infinity,
    flags: ['json'],
    load: () => import('./unfollow.ts'),
  },
  outbox: {
    args: '[approve|reject|edit ID]',
    maxArgs: Infinity,
    flags: ['json', 'dry'],
    load: () => import('./outbox.ts'),
  },
  approve: {
    args: 'ID',
    maxArgs: 1,
    flags: ['json'],
    load: async () => ({ run: (await import('./decide.ts')).approve }),
  },
  reject: {
    args: 'ID [why]',
    maxArgs: Infinity,
    flags: ['json'],
    load: async () => ({ run: (await import('./decide.ts')).reject }),
  },
  serve: {
    args: '[port]',
    maxArgs: 1,
    flags: [...ADDRESS_FLAGS, 'dry'],
    load: () => import('./serve.ts'),
  },
  day: {
    args: '[date|yesterday|-2]',
    maxArgs: 1,
    flags: ['json', 'dry'],
    load: () => import('./day.ts'),
  },
  status: { flags: ['json', 'dry'], load: () => import('./status.ts') },
  journal: {
    args: '[date|yesterday|-2]',
    maxArgs: 1,
    flags: ['json', 'dry'],
    load: () => import('./journal.ts'),
  },
  self: {
    args: '[undo [ID]]',
    maxArgs: 2,
    flags: ['json', 'dry'],
    load: () => import('./self.ts'),
  },
  notes: {
    args: '[WHICH]',
    maxArgs: Infinity,
    flags: ['json', 'dry'],
    load: () => import('./notes.ts'),
  },
  week: { flags: ['fresh', 'json', 'dry'], load: () => import('./week.ts') },
  export: {
    args: 'DIR',
    maxArgs: 1,
    flags: ['json', 'dry'],
    load: () => import('./export.ts'),
  },
  publish: {
    args: 'DIR',
    maxArgs: 1,
    flags: ['url URL', 'json', 'dry'],
    load: () => import('./publish.ts'),
  },
  mind: { flags: ['all', 'json', 'dry'], load: () => import('./mind.ts') },
  why: {
    args: '[id|URL|message]',
    maxArgs: 1,
    flags: ['json', 'dry'],
    load: () => import('./why.ts'),
  },
  recall: {
    args: 'QUERY',
    maxArgs: Infinity,
    flags: ['limit N', 'as NAME', 'json', 'dry'],
    load: () => import('./recall.ts'),
  },
  forget: {
    args: '[ID]',
    maxArgs: 1,
    flags: ['matching TEXT', 'guest NAME', 'yes', 'preview', 'json'],
    load: () => import('./forget.ts'),
  },
  about: {
    args: '[NAME|add TEXT|correct ID TEXT|remove ID]',
    maxArgs: Infinity,
    flags: ['as NAME', 'json', 'dry'],
    load: () => import('./about.ts'),
  },
  prompt: { flags: ['as NAME', 'json', 'dry'], load: () => import('./prompt.ts') },
  trace: {
    args: '[n]',
    maxArgs: 1,
    flags: ['json', 'dry'],
    load: () => import('./trace.ts'),
  },
  calls: {
    args: '[n]',
    maxArgs: 1,
    flags: ['json', 'dry'],
    load: () => import('./calls.ts'),
  },
  cost: { flags: ['days N', 'json', 'dry'], load: () => import('./cost.ts') },
  plugins: {
    args: '[new NAME | test [NAME]]',
    maxArgs: 2,
    flags: ['json', 'dry'],
    load: () => import('./plugins.ts'),
  },
  read: {
    args: 'URL',
    maxArgs: 1,
    flags: ['json'],
    load: () => import('./read.ts'),
  },
  evolve: {
    flags: ['request TEXT', 'list', 'rollback NAME', 'source', 'checkout DIR', 'if-wished', 'json'],
    load: () => import('./evolve.ts'),
  },
  init: {
    args: '[persona]',
    maxArgs: 1,
    flags: [
      'from PATH',
      'owner NAME',
      'provider NAME',
      'backend NAME',
      'model NAME',
      'base-url URL',
      'price IN,OUT',
      'channel NAME',
      'channel-url URL',
      'yes',
    ],
    load: () => import('./init.ts'),
  },
  config: {
    args: '[get|set|unset KEY [VALUE]]',
    maxArgs: Infinity,
    flags: ['schema', 'json'],
    load: () => import('./config.ts'),
  },
  doctor: { flags: ['call', 'json'], load: () => import('./doctor.ts') },
  service: { flags: ['systemd', 'launchd', 'actions'], load: () => import('./service.ts') },
  backup: {
    args: '[FILE]',
    maxArgs: 1,
    flags: ['json'],
    load: () => import('./backup.ts'),
  },
  restore: {
    args: 'FILE',
    maxArgs: 1,
    load: () => import('./restore.ts'),
  },
  reset: { flags: ['yes'], load: () => import('./reset.ts') },
};

export const isCommand = (name: string): name is CommandName => Object.hasOwn(COMMANDS, name);
