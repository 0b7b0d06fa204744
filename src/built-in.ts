// The one list of built-in plugins. They use the same API as anyone's, and any can be disabled.
import * as clock from './body/clock.ts';
import * as drives from './body/drives.ts';
import * as energy from './body/energy.ts';
import * as mood from './body/mood.ts';
import * as beliefs from './features/beliefs/beliefs.ts';
import * as thinking from './features/beliefs/plugin.ts';
import * as sources from './features/beliefs/sources.ts';
import * as threads from './features/beliefs/threads.ts';
import * as conversation from './features/conversation/conversation.ts';
import * as people from './features/conversation/people.ts';
import * as talking from './features/conversation/plugin.ts';
import * as growth from './features/growth/plugin.ts';
import * as memory from './features/memory/plugin.ts';
import * as bets from './features/reading/bets.ts';
import * as interests from './features/reading/interests.ts';
import * as reading from './features/reading/plugin.ts';
import * as search from './features/reading/searches/index.ts';
import * as senses from './features/reading/senses/index.ts';
import * as world from './features/reading/world.ts';
import * as lessons from './features/reflection/lessons.ts';
import * as dreaming from './features/reflection/plugin.ts';
import type { Context, Plugin } from './kernel.ts';
import * as acts from './loop/acts.ts';
import * as life from './loop/life.ts';
import * as backends from './model/backends/plugin.ts';
import * as budget from './model/budget.ts';
import * as engine from './model/engine.ts';
import * as panel from './panel/panel.ts';
import * as net from './runtime/net.ts';
import * as sandbox from './runtime/sandbox.ts';
import * as settings from './runtime/settings.ts';
import * as time from './runtime/time.ts';
import * as offline from './simulation/model/index.ts';
import * as records from './store/records.ts';
import * as requests from './store/requests.ts';
import * as store from './store/store.ts';
import * as outbox from './voice/outbox.ts';
import * as outlets from './voice/outlets.ts';
import * as rules from './voice/rules.ts';
import * as voice from './voice/voice.ts';

/** One plugin made of several modules, none of which needs another's services. */
function family<const Members extends readonly Plugin[]>(name: string, ...members: Members) {
  return {
    name,
    /** Never read: it carries the members' services into the package's types. */
    members,
    inject: [...new Set(members.flatMap(({ inject = [] }) => inject))],

    async apply(ctx: Context, options: never) {
      for (const member of members) await member.apply(ctx, options);
    },
  };
}

// The type is left to inference, which carries each plugin's services into the package's types.
export const BUILT_IN = [
  ...[settings, time, store, records, net, budget, requests, sandbox],
  ...[clock, drives, mood, energy],
  ...[
    memory,
    family('tastes', interests, sources, bets),
    family('beliefs', beliefs, threads),
    family('people', people, lessons),
  ],
  ...[world, family('senses', senses, search)],
  ...[engine, backends, offline],
  ...[voice, rules, conversation, outbox, outlets],
  ...[acts, life, reading, family('thinking', thinking, dreaming), talking],
  ...[panel, growth],
] as const satisfies readonly Plugin[];
