// The list of built-in plugins. `disable: ["plugin:NAME"]` switches off any of them.
import * as clock from './body/clock.ts';
import * as drives from './body/drives.ts';
import * as energy from './body/energy.ts';
import * as mood from './body/mood.ts';
import { beliefs, reasoning, sources } from './features/beliefs/plugin.ts';
import { conversation, relationships, talking } from './features/conversation/plugin.ts';
import * as growth from './features/growth/plugin.ts';
import * as intentions from './features/intentions/plugin.ts';
import { memory } from './features/memory/plugin.ts';
import { bets, interests, reading, senses, world } from './features/reading/plugin.ts';
import { dream, learning, lessons, reflection } from './features/reflection/plugin.ts';
import type { Plugin } from './kernel.ts';
import * as acts from './loop/acts.ts';
import * as life from './loop/life.ts';
import * as backends from './model/backends/plugin.ts';
import * as budget from './model/budget.ts';
import * as engine from './model/engine.ts';
import * as panel from './panel/plugin.ts';
import * as net from './runtime/net.ts';
import * as sandbox from './runtime/sandbox.ts';
import * as settings from './runtime/settings.ts';
import * as time from './runtime/time.ts';
import * as offline from './simulation/model/index.ts';
import * as store from './store/plugin.ts';
import * as records from './store/records.ts';
import * as requests from './store/requests.ts';
import * as outbox from './voice/outbox.ts';
import * as outlets from './voice/outlets.ts';
import * as rules from './voice/rules.ts';
import * as voice from './voice/voice.ts';

export const BUILT_IN: readonly Plugin[] = [
  ...[settings, time, net, sandbox],
  ...[store, records, requests],
  ...[budget, engine, backends, offline],
  ...[clock, drives, mood, energy],
  ...[voice, rules, outbox, outlets],
  ...[acts, life],
  ...[memory, sources, beliefs, interests, bets, world, senses, conversation, relationships],
  lessons,
  // These define acts. Their order is the order of the candidates in a draw, so a seed depends on it.
  ...[intentions, reading, reasoning, reflection, dream, learning, talking],
  ...[panel, growth],
];

/**
 * The plugins that share a stream of dice, with the stream's name. Every other plugin has its own.
 * A change here changes the life that a seed gives.
 */
export const DICE_STREAMS: Readonly<Record<string, string>> = {
  reasoning: 'thinking',
  reflection: 'thinking',
  relationships: 'people',
  lessons: 'people',
  outlets: 'conversation',
};
