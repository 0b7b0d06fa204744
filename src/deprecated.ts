// Keeps plugins, programs and configs working that were written against an earlier release. Every old
// name is in this file, and no other code uses one.

import type { Context, Kernel, Plugin, Services } from './kernel.ts';
import { Fault } from './lib/fault.ts';
import type { Locale } from './locales/types.ts';
import type { PluginPrompt } from './model/types.ts';
import type { Config, Price } from './runtime/config.ts';
import type { SpeechRequest, Spoken } from './voice/speak.ts';

/** By service: each old name of a member, with its present name. */
const RENAMED = {
  life: {
    /** @deprecated Use `runSteps`. */
    hurry: 'runSteps',
    /** @deprecated Use `interruptWait`. */
    stir: 'interruptWait',
  },
  voice: {
    /** @deprecated Use `shortIdentity`. */
    inward: 'shortIdentity',
    /** @deprecated Use `personaFiles`. */
    own: 'personaFiles',
  },
  memory: {
    /** @deprecated Use `strengthen`. */
    rehearse: 'strengthen',
  },
  beliefs: {
    /** @deprecated Use `addEvidence`. */
    hear: 'addEvidence',
    /** @deprecated Use `keepBoth`. */
    leave: 'keepBoth',
  },
  interests: {
    /** @deprecated Use `readyToDig`. */
    ripe: 'readyToDig',
  },
  bets: {
    /** @deprecated Use `calibrate`. */
    correct: 'calibrate',
  },
  people: {
    /** @deprecated Use `markTold`. */
    tell: 'markTold',
    /** @deprecated Use `markUntold`. */
    untell: 'markUntold',
  },
} as const;

/** By service: the old members that are more than another name. `provider` offers it, and `owner` uses it. */
const MOVED = {
  persona: ({ locale }: Services['persona']) => ({
    /** @deprecated Use `locale`. */
    words: oldWordsOf(locale),
  }),
  memory: (_: Services['memory'], provider: Context, owner: Context) => ({
    /** @deprecated Use `store.erasers`. */
    holders: provider.store?.erasersOf(owner),
    /** @deprecated Use `store.erase`. */
    forget: provider.store?.erase,
  }),
  world: ({ readingList: { links, addLinks, ...list } }: Services['world']) => ({
    /** @deprecated Use `readingList`, where `trails` is `links` and `addTrails` is `addLinks`. */
    shelf: { ...list, trails: links, addTrails: addLinks },
  }),
};

/** By service: the members that built-in plugins need, and that an old replacement does not have. */
const ADDED = {
  story: (_: unknown, provider: Context) => ({
    remember: (event: never) => rememberers.get(provider)?.(event),
    useMemory: (remember: () => unknown) => void rememberers.set(provider, remember),
  }),
  health: (health: Services['health'], _: Context, owner: Context) => ({
    reportPlugin: (plugin: string, subject: string, cause: string) =>
      health.report(subject, `${owner.config.blame(plugin)}: ${cause}`),
  }),
  engine: () => ({
    takesImages: async () => false,
    async transcribe() {
      throw new Fault('no-transcription', 'The plugin that replaces the engine cannot transcribe.');
    },
  }),
  budget: () => ({ currentAct: () => undefined }),
  voice: () => ({ thinkPrivately() {} }),
  threads: () => ({ inform() {} }),
  conversation: () => ({
    letRest() {
      throw new Fault('invalid', 'The model said nothing.');
    },
  }),
  world: ({ shelf }: Partial<OldMembers<'world'>>) => ({
    readingList: { ...shelf, links: shelf?.trails, addLinks: shelf?.addTrails },
  }),
};

/** Each old plugin name in `disable`, with the built-in plugins that it stands for. */
const OLD_PLUGINS = new Map([
  ['plugin:tastes', ['interests', 'sources', 'bets']],
  ['plugin:people', ['relationships', 'lessons']],
  ['plugin:thinking', ['reasoning', 'reflection', 'dream']],
]);

/** The built-in plugins that the first release did not have. An owner's plugin may have such a name. */
const NEWER_PLUGINS = [...OLD_PLUGINS.values(), 'learning', 'intentions'].flat();

/** The built-in items that the first release did not have. A plugin's item of such a name replaces it. */
export const NEWER_ITEMS = [
  ...['request:follow', 'request:unfollow', 'intention:follow', 'intention:unfollow'],
  'eraser:followed',
  ...['act:send_reminder', 'act:urgent_reply', 'act:keep_promise', 'act:give_up'],
  ...['act:check_for_danger', 'backend:manual', 'eraser:intention', 'eraser:grown plugin'],
  ...['act:note_facts', 'act:portray', 'act:report_outage', 'act:join_in'],
  ...['eraser:message in a group', 'request:unpair', 'request:erase-deleted'],
  ...['act:pursue', 'eraser:pursuit'],
  ...['act:greet', 'request:redo', 'request:import-chat', 'request:undo-self'],
  'eraser:change to self.md',
  ...['act:read_note', 'act:compare_note', 'eraser:note in a folder'],
  ...['act:send_letter', 'request:write-letter', 'eraser:letter'],
  ...[
    'request:edit-draft',
    'request:offer-branch',
    'request:propose-removal',
    'request:answer-wish',
  ],
  ...['draft:branch', 'draft:removal', 'channel:issues', 'intention:wish'],
  ...['intentions', 'about', 'following', 'pursuits', 'notes', 'letter', 'settings', 'calls'].map(
    (name) => `card:${name}`,
  ),
];

/** What `story.useMemory` was given, by the plugin that replaces the story. */
const rememberers = new WeakMap<Context, (event: never) => unknown>();

type Named = { name: string };
type Members = Record<string, unknown>;
type Renamed<Service, Names> = { [Old in keyof Names]: Service[Names[Old] & keyof Service] };
type SpeakWith<Text> = <T>(
  request: Omit<SpeechRequest<T>, 'material'> & Pick<PluginPrompt<T>, 'material'>,
) => Promise<Omit<Spoken<T>, 'checkedText'> & Text>;

interface OldSpoken {
  /** @deprecated Use `checkedText`. */
  sound: string;
}

/** The old members of a service. */
export type OldMembers<Name> = (Name extends keyof typeof RENAMED
  ? Renamed<Services[Name], (typeof RENAMED)[Name]>
  : unknown) &
  (Name extends keyof typeof MOVED ? ReturnType<(typeof MOVED)[Name]> : unknown);

/** `voice.speak`, whose result also has its old member. */
export type WithSound<Voice> = {
  [Key in keyof Voice]: SpeakWith<OldSpoken & { checkedText: string }>;
};

type NewNames<Name> =
  | (Name extends keyof typeof RENAMED
      ? (typeof RENAMED)[Name][keyof (typeof RENAMED)[Name]]
      : never)
  | (Name extends 'persona' | 'world' | 'store'
      ? 'locale' | 'readingList' | 'erasers' | 'erase'
      : never);

/** The members of the engine that a replacement may leave out. */
type Media = 'takesImages' | 'transcribe';

/** The members whose types have grown. A plugin may provide them as they were. */
type Grown = 'speak' | 'outbound' | 'engine' | 'words' | Media;

type NewEngineKeys = 'keyVariable' | 'images' | 'fallback' | 'transcription';

interface OldSettings {
  outbound: Omit<Config['outbound'], 'gaps' | 'weeklyLetter'>;
  engine: Omit<Config['engine'], NewEngineKeys | 'prices'> & { prices: Record<string, Price> };
}

/** A service as a plugin may provide it: with only the old names of its members, or only the new. */
export type Provided<Name, Service> = (
  | Omit<Service, (NewNames<Name> & string) | Grown>
  | Omit<Service, keyof OldMembers<Name> | Grown>
) &
  (Name extends 'config' ? OldSettings : unknown) &
  (Name extends 'engine' ? Partial<Pick<Services['engine'], Media>> : unknown) &
  (Name extends 'persona' ? { words?: object } : unknown) &
  (Name extends 'voice' ? { speak: SpeakWith<OldSpoken | { checkedText: string }> } : unknown);

function oldWordsOf({ tag, name, story: { weekdays, ...story }, identity, commands }: Locale) {
  const { status, mind, why } = commands;
  const { rules: _, ...rest } = identity;
  const now = { ...rest, weekdays };
  return { ...story, locale: tag, languageName: name ?? tag, now, status, mind, why };
}

function addSound(voice: Members) {
  const speak = voice.speak as (request: unknown) => Promise<Members>;

  voice.speak = async (request: unknown) => {
    const spoken = await speak.call(voice, request);
    return { sound: spoken.checkedText, checkedText: spoken.sound, ...spoken };
  };
}

/** Gives each member both of its names, so an old plugin can also replace a built-in service. */
function addOldMembers(name: string, service: Members, provider: Context, owner: Context) {
  const entryIn = <T>(table: Record<string, T>) =>
    Object.hasOwn(table, name) ? table[name] : undefined;

  for (const [old, present] of Object.entries(entryIn<Record<string, string>>(RENAMED) ?? {})) {
    service[old] ??= service[present];
    service[present] ??= service[old];
  }

  for (const table of [ADDED, MOVED]) {
    const build = entryIn<(service: never, provider: Context, owner: Context) => object>(table);
    const members = build?.(service as never, provider, owner) ?? {};
    for (const [member, value] of Object.entries(members)) service[member] ??= value;
  }

  if (name === 'voice') addSound(service);
  return service;
}

/** Wraps a plugin, so that each service that it provides also has its old members. */
export function withOldNames(plugin: Plugin<unknown>): Plugin<unknown> {
  function apply(ctx: Context, options: unknown) {
    const provide = ctx.provide as (name: string, serve: (owner: Context) => unknown) => void;

    ctx.provide = ((name: string, serve: (owner: Context) => Members) =>
      provide(name, (owner) => addOldMembers(name, serve(owner), ctx, owner))) as never;
    return plugin.apply(ctx, options);
  }
  return { name: plugin.name, inject: plugin.inject, apply };
}

/** A newer built-in plugin takes another name if one of the owner's plugins has its own. */
export function builtInNameFor(name: string, outside: readonly Named[]): string {
  const isTaken = NEWER_PLUGINS.includes(name) && outside.some((plugin) => plugin.name === name);
  return isTaken ? `built-in-${name}` : name;
}

/** The current names that an entry of `disable` stands for, given the owner's plugins. */
export function expandOldEntry(entry: string, outside: readonly Named[] = []): readonly string[] {
  const plugins = OLD_PLUGINS.get(entry)?.map((name) => `plugin:${builtInNameFor(name, outside)}`);
  if (plugins) return plugins;

  // `learning` is the second half of `lessons`. It is separate so that an old plugin can replace the service.
  const isLessons = entry === `plugin:${builtInNameFor('lessons', outside)}`;
  if (isLessons) return [entry, `plugin:${builtInNameFor('learning', outside)}`];
  return [entry.replace(/^holder:/, 'eraser:')];
}

/** The `learning` plugin leaves out what belonged to an old plugin that is switched off or replaced. */
export function withOldSwitches({ name, inject, apply }: Plugin<unknown>): Plugin<unknown> {
  function applyPartly(ctx: Context, options: unknown) {
    const isOff = (plugin: string) => ctx.config.disable.includes(`plugin:${plugin}`);
    const define = () => () => {};

    if (isOff('thinking')) ctx.acts = { ...ctx.acts, define };
    if (isOff('voice')) ctx.voice = { ...ctx.voice, sections: { ...ctx.voice.sections, define } };
    return apply(ctx, options);
  }
  return { name, inject, apply: name === 'learning' ? applyPartly : apply };
}

/** An old replacement for `memory` knows neither `story.useMemory` nor `store.erasers`, so this connects both. */
export function connectReplacedMemory(ctx: Context, kernel: Kernel): void {
  const isReplaced = ctx.config?.pluginFiles.has(kernel.services().get('memory') ?? '');
  if (!isReplaced) return;

  const { holders } = ctx.memory as Partial<OldMembers<'memory'>>;
  ctx.story?.useMemory((event) => ctx.memory.remember(event));

  for (const eraser of ctx.store?.erasers.all() ?? []) {
    if (!holders?.get(eraser.name)) holders?.define(eraser);
  }
}
