// Keeps plugins, programs and configs working that were written against an earlier release. Every old
// name is in this file, and no other code uses one.
import type { Context, Kernel, Plugin, Services } from './kernel.ts';
import type { Locale } from './locales/types.ts';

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
  voice: ({ speak }: Services['voice']) => ({
    speak: withSound(speak),
  }),
  memory: (_: Services['memory'], provider: Context, owner: Context) => ({
    /** @deprecated Use `store.erasers`. */
    holders: provider.store.erasersOf(owner),
    /** @deprecated Use `store.erase`. */
    forget: provider.store.erase,
  }),
  world: ({ readingList: list }: Services['world']) => ({
    /** @deprecated Use `readingList`, where `trails` is `links` and `addTrails` is `addLinks`. */
    shelf: { ...list, trails: list.links, addTrails: list.addLinks },
  }),
};

/** Each old entry of `disable`, with the entries that it stands for. */
const OLD_ENTRIES = new Map([
  ['plugin:tastes', ['plugin:interests', 'plugin:sources', 'plugin:bets']],
  ['plugin:people', ['plugin:relationships', 'plugin:lessons']],
  [
    'plugin:thinking',
    ['plugin:reasoning', 'plugin:reflection', 'plugin:idle', 'plugin:dream', 'act:learn'],
  ],
]);

/** The built-in plugins that the first release did not have. An owner's plugin may have such a name. */
const NEWER_PLUGINS = [
  ...['idle', 'sources', 'reasoning', 'interests', 'bets'],
  ...['relationships', 'reflection', 'dream', 'lessons'],
];

type Renamed<Service, Names> = { [Old in keyof Names]: Service[Names[Old] & keyof Service] };

/** The old members of a service. */
export type OldMembers<Name extends keyof Services> = (Name extends keyof typeof RENAMED
  ? Renamed<Services[Name], (typeof RENAMED)[Name]>
  : unknown) &
  (Name extends keyof typeof MOVED ? ReturnType<(typeof MOVED)[Name]> : unknown);

function oldWordsOf({ tag, name, story, identity, commands }: Locale) {
  const { status, mind, why } = commands;
  const now = { ...identity, weekdays: story.weekdays };
  return { ...story, locale: tag, languageName: name ?? tag, now, status, mind, why };
}

function withSound(speak: Services['voice']['speak']) {
  return async <T>(request: Parameters<typeof speak<T>>[0]) => {
    const spoken = await speak(request);
    return {
      ...spoken,
      /** @deprecated Use `checkedText`. */
      sound: spoken.checkedText,
    };
  };
}

/** Gives each member both of its names, so an old plugin can also replace a built-in service. */
function addOldMembers(
  name: string,
  service: Record<string, unknown>,
  provider: Context,
  owner: Context,
) {
  const renamed = Object.hasOwn(RENAMED, name) ? RENAMED[name as keyof typeof RENAMED] : {};
  for (const [old, present] of Object.entries<string>(renamed)) {
    service[old] ??= service[present];
    service[present] ??= service[old];
  }

  const isBuiltIn = !provider.config?.pluginFiles.has(provider.name);
  if (isBuiltIn && Object.hasOwn(MOVED, name)) {
    Object.assign(service, MOVED[name as keyof typeof MOVED](service as never, provider, owner));
  }
  return service;
}

/** Wraps a plugin, so that each service that it provides also has its old members. */
export function withOldNames(plugin: Plugin<unknown>): Plugin<unknown> {
  function apply(ctx: Context, options: unknown) {
    const provide = ctx.provide as (name: string, serve: (owner: Context) => unknown) => void;

    ctx.provide = ((name: string, serve: (owner: Context) => Record<string, unknown>) =>
      provide(name, (owner) => addOldMembers(name, serve(owner), ctx, owner))) as never;
    return plugin.apply(ctx, options);
  }
  return { name: plugin.name, inject: plugin.inject, apply };
}

/** The present entries of `disable` that an entry stands for. */
export function expandOldEntry(entry: string): readonly string[] {
  return OLD_ENTRIES.get(entry) ?? [entry.replace(/^holder:/, 'eraser:')];
}

/** A newer built-in plugin takes another name if one of the owner's plugins has its own. */
export function builtInNameFor(name: string, outside: readonly { name: string }[]): string {
  const isTaken = NEWER_PLUGINS.includes(name) && outside.some((plugin) => plugin.name === name);
  return isTaken ? `built-in-${name}` : name;
}

/** A replacement for the `memory` plugin may not know `story.useMemory`, so this calls it instead. */
export function connectReplacedMemory(ctx: Context, kernel: Kernel): void {
  const isReplaced = ctx.config?.pluginFiles.has(kernel.services().get('memory') ?? '');
  if (isReplaced) ctx.story?.useMemory((event) => ctx.memory.remember(event));
}
