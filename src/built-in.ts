// The one list of built-in plugins. They use the same API as anyone's, and any can be disabled.
import * as clock from './body/clock.ts';
import * as drives from './body/drives.ts';
import * as energy from './body/energy.ts';
import * as mood from './body/mood.ts';
import * as offline from './dry/model/index.ts';
import * as backends from './engine/backends/index.ts';
import * as engine from './engine/engine.ts';
import * as budget from './ground/budget.ts';
import * as net from './ground/net.ts';
import * as records from './ground/records.ts';
import * as requests from './ground/requests.ts';
import * as sandbox from './ground/sandbox.ts';
import * as settings from './ground/settings.ts';
import * as store from './ground/store.ts';
import * as time from './ground/time.ts';
import * as growth from './growth/growth.ts';
import type { Context, Plugin } from './kernel.ts';
import * as dreaming from './life/acts/dreaming.ts';
import * as reading from './life/acts/reading.ts';
import * as talking from './life/acts/talking.ts';
import * as thinking from './life/acts/thinking.ts';
import * as acts from './life/acts.ts';
import * as life from './life/life.ts';
import * as beliefs from './mind/beliefs.ts';
import * as bets from './mind/bets.ts';
import * as interests from './mind/interests.ts';
import * as lessons from './mind/lessons.ts';
import * as memory from './mind/memory.ts';
import * as people from './mind/people.ts';
import * as sources from './mind/sources.ts';
import * as threads from './mind/threads.ts';
import * as panel from './panel/panel.ts';
import * as conversation from './voice/conversation.ts';
import * as outbox from './voice/outbox.ts';
import * as outlets from './voice/outlets.ts';
import * as rules from './voice/rules.ts';
import * as voice from './voice/voice.ts';
import * as search from './world/search/index.ts';
import * as senses from './world/senses/index.ts';
import * as world from './world/world.ts';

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
