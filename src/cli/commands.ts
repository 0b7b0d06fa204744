// Every command, with its help text. A command's code is loaded only when it is run.
import { notesCommands } from './notes-commands.ts';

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
  about: string;
  /** By flag, with the name of its value if it takes one: "steps N". With "…" it may be repeated. */
  flags?: Record<string, string>;
  load(): Promise<{ run(input: Input): unknown }>;
}

const JSON_FLAG = { json: 'print JSON' };
const VIEW_FLAGS = { ...JSON_FLAG, dry: 'look at the last simulated life' };

const LISTENER_FLAG = { 'as NAME': 'only what this guest, or "public", may hear' };

export const COMMON_FLAGS = {
  'home DIR':
    'where config, persona and state are (default: HH_HOME, the checkout, ~/.human-harness)',
  help: 'show this',
};

export const COMMANDS: Record<string, Command> = {
  run: {
    about: 'live, and print the story',
    flags: {
      'steps N': 'take N steps at once, woken if need be, then exit',
      trace: 'print the telemetry too',
      'watchdog SECONDS': 'end the process if a plugin blocks it for this long, as a service does',
      'or-dry': 'with no model set up, live a simulated day instead',
    },
    load: () => import('./run.ts'),
  },
  dry: {
    args: '[n]',
    maxArgs: 1,
    about: 'live n steps, or a day, in simulation: no network and no cost',
    flags: {
      'days N': 'live N days, or until the n steps are taken if that is sooner',
      'seed S': 'the same seed and start give the same life',
      'start ISO': 'when to begin (default: its waking time today)',
      'owner KIND': 'the simulated owner: quiet (the default), talkative or silent',
      'backend NAME': 'use a real model, at its real cost',
      ...JSON_FLAG,
    },
    load: () => import('./dry.ts'),
  },
  say: {
    args: 'TEXT',
    maxArgs: Infinity,
    about: 'say something to it',
    flags: {
      'as NAME': 'speak as a guest, not as the owner',
      'attach FILE…': 'send a picture, a recording or a document too; repeat it for more',
      again: 'erase the last answer, and have your last message answered again',
      edit: 'the same, with TEXT in place of your last message',
    },
    load: () => import('./say.ts'),
  },
  ask: {
    args: '[TEXT] [-]',
    maxArgs: Infinity,
    about: 'say it, or what is piped in, and print only the answer',
    flags: {
      'as NAME': 'speak as a guest, not as the owner',
      'timeout SECONDS': 'exit with 4 after this long (default: 120). Asleep, it exits with 3',
      ...JSON_FLAG,
    },
    load: () => import('./asking/command.ts'),
  },
  mcp: {
    about: 'serve it to an MCP client on standard input and output',
    flags: { 'as NAME': 'give the client the view of this guest' },
    load: () => import('./mcp/command.ts'),
  },
  pair: {
    about: 'make a code that pairs your account in a chat app',
    flags: { guest: 'make a code for a guest', list: 'show who is paired', ...JSON_FLAG },
    load: () => import('./pair.ts'),
  },
  unpair: {
    args: 'WHO',
    maxArgs: 1,
    about: 'stop listening to a paired account or group',
    load: async () => ({ run: (await import('./pair.ts')).unpair }),
  },
  chat: {
    about: 'the whole conversation; on a terminal you can also type',
    flags: { 'as NAME': 'talk as a guest, not as the owner', ...VIEW_FLAGS },
    load: () => import('./chat.ts'),
  },
  watch: { about: 'follow what it says', flags: VIEW_FLAGS, load: () => import('./watch.ts') },
  intentions: {
    args: '[drop ID|move ID WHEN]',
    maxArgs: Infinity,
    about: 'what it has said that it will do: reminders, links, look-ups and questions',
    flags: { all: 'also those that were kept or dropped', ...VIEW_FLAGS },
    load: () => import('./intentions.ts'),
  },
  follow: {
    args: '[WHAT]',
    maxArgs: Infinity,
    about: 'follow a feed, site, OPML file, folder or topic; alone, list what it follows',
    flags: { private: 'keep it from guests and posts', topic: 'WHAT is a topic', ...VIEW_FLAGS },
    load: () => import('./follow.ts'),
  },
  unfollow: {
    args: 'WHAT',
    maxArgs: Infinity,
    about: 'stop following something, named by its address, path, title or id',
    flags: JSON_FLAG,
    load: () => import('./unfollow.ts'),
  },
  outbox: {
    args: '[approve|reject ID]',
    maxArgs: Infinity,
    about: 'the drafts that wait for you',
    flags: VIEW_FLAGS,
    load: () => import('./outbox.ts'),
  },
  approve: {
    args: 'ID',
    maxArgs: 1,
    about: 'send a draft, exactly as it is',
    flags: JSON_FLAG,
    load: async () => ({ run: (await import('./decide.ts')).approve }),
  },
  reject: {
    args: 'ID [why]',
    maxArgs: Infinity,
    about: 'reject a draft; it remembers the reason for later drafts',
    flags: JSON_FLAG,
    load: async () => ({ run: (await import('./decide.ts')).reject }),
  },
  serve: {
    args: '[port]',
    maxArgs: 1,
    about: 'the mind panel, on 127.0.0.1:7666',
    flags: { dry: VIEW_FLAGS.dry },
    load: () => import('./serve.ts'),
  },
  day: {
    args: '[date|yesterday|-2]',
    maxArgs: 1,
    about: "a day's story, from waking to waking",
    flags: VIEW_FLAGS,
    load: () => import('./day.ts'),
  },
  status: {
    about: 'its sleep, energy, mood and drives now, and what waits for you',
    flags: VIEW_FLAGS,
    load: () => import('./status.ts'),
  },
  journal: {
    args: '[date|yesterday|-2]',
    maxArgs: 1,
    about: 'the diary: the latest day, or another',
    flags: VIEW_FLAGS,
    load: () => import('./journal.ts'),
  },
  self: {
    args: '[undo [ID]]',
    maxArgs: 2,
    about: 'its picture of itself, and the changes that it has made to it; or undo one',
    flags: VIEW_FLAGS,
    load: () => import('./self.ts'),
  },
  ...notesCommands(VIEW_FLAGS),
  mind: {
    about: 'what it believes and wonders, and whom it trusts',
    flags: { all: 'show every entry', ...VIEW_FLAGS },
    load: () => import('./mind.ts'),
  },
  why: {
    args: '[id|URL|message]',
    maxArgs: 1,
    about: 'why it did the last thing, read a page, holds a belief, or sent a message or draft',
    flags: VIEW_FLAGS,
    load: () => import('./why.ts'),
  },
  recall: {
    args: 'QUERY',
    maxArgs: Infinity,
    about: 'search its memory',
    flags: { 'limit N': 'how many episodes (default: 10)', ...LISTENER_FLAG, ...VIEW_FLAGS },
    load: () => import('./recall.ts'),
  },
  forget: {
    args: '[ID]',
    maxArgs: 1,
    about: 'erase something, and all that derives from it, from every file of the life',
    flags: {
      'matching TEXT': 'erase all that has this text; it shows what, and asks first',
      'guest NAME': 'erase a guest whole; it asks first too',
      yes: 'do not ask',
      preview: 'only list what would be erased',
      ...JSON_FLAG,
    },
    load: () => import('./forget.ts'),
  },
  about: {
    args: '[NAME|add TEXT|correct ID TEXT|remove ID]',
    maxArgs: Infinity,
    about: 'what it knows about you or a guest, with sources',
    flags: { 'as NAME': 'with "add": the fact is about this guest', ...VIEW_FLAGS },
    load: () => import('./about.ts'),
  },
  prompt: {
    about: 'its identity, as the model is given it',
    flags: { ...LISTENER_FLAG, ...VIEW_FLAGS },
    load: () => import('./prompt.ts'),
  },
  trace: {
    args: '[n]',
    maxArgs: 1,
    about: 'the last n lines of telemetry (default: 20)',
    flags: VIEW_FLAGS,
    load: () => import('./trace.ts'),
  },
  calls: {
    args: '[n]',
    maxArgs: 1,
    about: 'the last n model requests and answers, whole (default: 3)',
    flags: VIEW_FLAGS,
    load: () => import('./calls.ts'),
  },
  cost: {
    about: 'spend by day, act and model',
    flags: { 'days N': 'how far to look back (default: 7)', ...VIEW_FLAGS },
    load: () => import('./cost.ts'),
  },
  plugins: {
    args: '[new NAME | test [NAME]]',
    maxArgs: 2,
    about: 'what is loaded, waiting or failed; or start a plugin, or run its tests',
    flags: VIEW_FLAGS,
    load: () => import('./plugins.ts'),
  },
  read: {
    args: 'URL',
    maxArgs: 1,
    about: 'a page as it would see it, or why it would not',
    flags: JSON_FLAG,
    load: () => import('./read.ts'),
  },
  evolve: {
    about: 'run a round of growth, in which it may write itself a plugin',
    flags: {
      'request TEXT': 'only file a wish for the next round',
      list: 'only list its grown plugins, their versions, and its rounds',
      'rollback NAME': 'only restore the previous version of a plugin, or remove its first',
      ...JSON_FLAG,
    },
    load: () => import('./evolve.ts'),
  },
  init: {
    args: '[persona]',
    maxArgs: 1,
    about: 'choose or import a persona, a model and a channel; on a terminal it asks',
    flags: {
      'from PATH':
        'import a character card (JSON, PNG or .charx), a lorebook, a SillyTavern chat log, a persona folder or an OpenClaw workspace',
      'owner NAME': 'your name',
      'provider NAME':
        'such as openai, gemini, deepseek, qwen, kimi, glm, lmstudio or openrouter-cn',
      'backend NAME': 'openrouter, ollama, openai, claude-cli, manual or offline',
      'model NAME': 'the model to use',
      'base-url URL': "where the model's server is",
      'price IN,OUT': 'what the model costs, in USD for a million tokens, or "free"',
      'channel NAME': 'where it talks to you: telegram, matrix, discord, onebot, ntfy or cli',
      'channel-url URL': "the channel's server: Matrix's homeserver, or OneBot's or ntfy's server",
      yes: 'ask nothing',
    },
    load: () => import('./init.ts'),
  },
  config: {
    args: '[get|set|unset KEY [VALUE]]',
    maxArgs: Infinity,
    about: 'list the settings with their meanings, or read or change one',
    flags: { schema: 'print the address of the JSON Schema, for an editor', ...JSON_FLAG },
    load: () => import('./config.ts'),
  },
  doctor: {
    about: 'check the set-up, and give the fix for each fault',
    flags: { call: 'also make one small call to each model, at its cost', ...JSON_FLAG },
    load: () => import('./doctor.ts'),
  },
  service: {
    about: 'print a systemd or launchd unit that keeps it running',
    flags: { systemd: 'for Linux, whatever this machine is', launchd: 'for macOS' },
    load: () => import('./service.ts'),
  },
  backup: {
    args: '[FILE]',
    maxArgs: 1,
    about: 'write this life, with its persona, config and plugins, to one file',
    flags: JSON_FLAG,
    load: () => import('./backup.ts'),
  },
  restore: {
    args: 'FILE',
    maxArgs: 1,
    about: 'restore the life in a backup into a home that has no life',
    load: () => import('./restore.ts'),
  },
  reset: {
    about: 'end this life: back it up, empty the state, keep persona and config',
    flags: { yes: 'confirm it' },
    load: () => import('./reset.ts'),
  },
};
