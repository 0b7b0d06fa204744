// The public API: all that a plugin or a program may rely on. What is listed here is kept in every
// later release, and nothing else is. `docs/API.md` is generated from this file.
import type { Clock } from './body/clock.ts';
import type { Drives } from './body/drives.ts';
import type { Energy } from './body/energy.ts';
import type { Mood } from './body/mood.ts';
import { assemble } from './boot.ts';
import type { OldMembers, Provided, WithSound } from './deprecated.ts';
import type { Beliefs } from './features/beliefs/beliefs.ts';
import type { Sources } from './features/beliefs/sources.ts';
import type { Threads } from './features/beliefs/threads.ts';
import type { Chats } from './features/conversation/chats/types.ts';
import type { Conversation } from './features/conversation/conversation.ts';
import type { People } from './features/conversation/people.ts';
import type { Growth } from './features/growth/plugin.ts';
import type { Intentions } from './features/intentions/plugin.ts';
import type { Memory } from './features/memory/plugin.ts';
import type { Bets } from './features/reading/bets.ts';
import type { Interests } from './features/reading/interests.ts';
import type { World } from './features/reading/world.ts';
import type { Lessons } from './features/reflection/lessons.ts';
import type * as kernel from './kernel.ts';
import type { Dice } from './lib/dice.ts';
import type { Registry } from './lib/registry.ts';
import type * as toolkit from './lib/toolkit.ts';
import type { Act } from './loop/acts.ts';
import type { Life } from './loop/life.ts';
import type { Budget } from './model/budget.ts';
import type { Engine } from './model/engine.ts';
import type { Panel } from './panel/plugin.ts';
import type { Config } from './runtime/config.ts';
import type * as mcp from './runtime/mcp/index.ts';
import type { Net } from './runtime/net.ts';
import type { Persona } from './runtime/persona.ts';
import type { Sandbox } from './runtime/sandbox.ts';
import type { Time } from './runtime/time.ts';
import type { StoreService } from './store/plugin.ts';
import type { Health, Story, Trace } from './store/records.ts';
import type { Requests } from './store/requests.ts';
import type { Outbox } from './voice/outbox.ts';
import type { Outlets } from './voice/outlets.ts';
import type { Voice } from './voice/voice.ts';

export type { Drive } from './body/drives.ts';
export type { Affect } from './body/mood.ts';
// These modules only add services and events to the kernel's types.
export type {} from './features/beliefs/plugin.ts';
export type { Belief, Evidence, Thread } from './features/beliefs/state.ts';
export type {
  ChatApp,
  ChatAttachment,
  ChatEvent,
  ChatMessage,
  ChatPart,
  ChatSession,
} from './features/conversation/chats/types.ts';
export type {} from './features/conversation/plugin.ts';
export type { WishSource } from './features/growth/wishes.ts';
export type { IntentionKind } from './features/intentions/kinds.ts';
export type { Intention } from './features/intentions/state.ts';
export type { Recaller, RecallRequest } from './features/memory/recall.ts';
export type { Episode } from './features/memory/state.ts';
export type { Search, Sense } from './features/reading/leads.ts';
export type {} from './features/reading/plugin.ts';
export type { Lead } from './features/reading/state.ts';
export type { Reader } from './features/reading/web/readers.ts';
export type { Undo } from './kernel.ts';
export type { Audience, Speaker } from './lib/audience.ts';
export type { Infer, Schema } from './lib/schema.ts';
export {
  codeOf,
  DAY,
  Fault,
  HOUR,
  MINUTE,
  mayHear,
  messageOf,
  OWNER,
  PUBLIC,
  SECOND,
  schema,
} from './lib/toolkit.ts';
export type { PluginLocale } from './locales/types.ts';
export type { Act, Outcome } from './loop/acts.ts';
export type {} from './loop/chooser.ts';
export type {} from './loop/day.ts';
export type {} from './loop/step.ts';
export type {} from './model/backends/offline.ts';
export type {
  Backend,
  BackendReply,
  BackendRequest,
  Image,
  PluginPrompt as Prompt,
  Recording,
} from './model/types.ts';
export type { Card, Route } from './panel/types.ts';
export { extractArticle } from './parsers/article.ts';
export { parseFeed } from './parsers/feed.ts';
export { startMcpClient } from './runtime/mcp/index.ts';
export type { McpClient, McpResult } from './runtime/mcp/types.ts';
export type {} from './runtime/settings.ts';
export type { Eraser } from './store/erasure/types.ts';
export type { Channel, Outgoing } from './voice/channel.ts';
export type { Section } from './voice/identity.ts';
export type { Heard, Said } from './voice/messages.ts';
export type {} from './voice/sections.ts';
export type { Rule, Speech } from './voice/speak.ts';
export type { Draft } from './voice/state.ts';

type RegistryMembers = 'define' | 'get' | 'all' | 'ownerOf';

/** The services that a plugin may inject. A plugin adds its own by declaration merging. */
export interface Services {
  /** The settings from config.json. */
  config: Pick<Config, 'engine' | 'web' | 'outbound' | 'growth' | 'plugins' | 'disable'> &
    Pick<Config, 'paths' | 'options' | 'disables' | 'blame'>;
  /** Who the agent is, from the persona folder. */
  persona: Pick<Persona, 'name' | 'language' | 'timezone' | 'owner' | 'identity' | 'sponsors'> &
    Pick<Persona, 'rhythm' | 'temperament' | 'drives' | 'interests' | 'public'> &
    Pick<Persona, 'folder' | 'text' | 'pick' | 'locale'> &
    OldMembers<'persona'>;
  /** The package's helpers, for a plugin that cannot import them. */
  toolkit: Pick<typeof toolkit, 'Fault' | 'codeOf' | 'messageOf' | 'schema'> &
    Pick<typeof toolkit, 'OWNER' | 'PUBLIC' | 'mayHear' | 'SECOND' | 'MINUTE' | 'HOUR' | 'DAY'> &
    Pick<typeof mcp, 'startMcpClient'>;
  /** The clock, which a simulation replaces. */
  time: Pick<Time, 'now' | 'sleep' | 'iso' | 'date' | 'hour' | 'simulated'> &
    Pick<Time, 'stop' | 'stopping' | 'working' | 'unlessStuck'>;
  /** Random numbers that follow the seed. */
  dice: Pick<Dice, 'roll' | 'between' | 'normal' | 'pick' | 'id'>;
  /** The HTTP client. */
  net: Pick<Net, 'request' | 'secret' | 'scrub'>;
  /** Runs a program without network or credentials. */
  sandbox: Pick<Sandbox, 'run' | 'lacks'>;

  /** The files of the state. */
  store: Pick<StoreService, 'own' | 'doc' | 'log' | 'mailbox' | 'read' | 'write' | 'list'> &
    Pick<
      StoreService,
      'derived' | 'claim' | 'writer' | 'commit' | 'flush' | 'folder' | 'readOnly'
    > &
    Pick<StoreService, 'erasers' | 'erase'>;
  /** The life as people read it. */
  story: Pick<Story, 'tell' | 'recent' | 'today' | 'ofDay'>;
  /** Telemetry for developers. */
  trace: Pick<Trace, 'write'>;
  /** The problems that `hh status` shows. */
  health: Pick<Health, 'report' | 'clear' | 'problems'>;
  /** Handlers for changes that another process asks for. */
  requests: Pick<Requests, RegistryMembers>;

  /** The day's ceilings and the ledger. */
  budget: Pick<Budget, 'ceiling' | 'today' | 'since' | 'reserve'>;
  /** Calls the model. */
  engine: Pick<
    Engine,
    'ask' | 'backends' | 'isReady' | 'modelOf' | 'usualCost' | 'lacks' | 'fetchJson'
  > &
    Pick<Engine, 'takesImages' | 'transcribe'>;

  /** The body clock. */
  clock: Pick<Clock, 'phase' | 'since' | 'until' | 'dayHours' | 'alertness' | 'wakingShare'>;
  /** The needs that choose acts. */
  drives: Pick<Drives, RegistryMembers | 'level' | 'grow' | 'satisfy'>;
  /** Valence and arousal. */
  mood: Pick<Mood, 'affects' | 'now' | 'feel' | 'drift' | 'temperature'>;
  /** Alertness, limited by money. */
  energy: Pick<Energy, 'level' | 'affords' | 'isSpent'>;

  /** The identity prompt and the speech rules. */
  voice: Pick<Voice, 'rules' | 'sections' | 'identity' | 'parts' | 'shortIdentity' | 'opening'> &
    Pick<Voice, 'withoutMood' | 'personaFiles' | 'corrections' | 'think' | 'thought'> &
    WithSound<Pick<Voice, 'speak'>> &
    OldMembers<'voice'>;
  /** Drafts that wait for the owner. */
  outbox: Pick<Outbox, 'kinds' | 'add' | 'pending' | 'approve' | 'reject' | 'withdraw' | 'decided'>;
  /** Sends messages to people. */
  outlets: Pick<
    Outlets,
    'channels' | 'send' | 'isQuiet' | 'maxLength' | 'typing' | 'deliver' | 'nextAt'
  >;

  /** What the agent can do. */
  acts: Pick<Registry<Act>, RegistryMembers>;
  /** The loop. */
  life: Pick<Life, 'live' | 'runSteps' | 'whileLiving' | 'odds' | 'interruptWait'> &
    OldMembers<'life'>;

  /** Episodes and recall. */
  memory: Pick<
    Memory,
    'remember' | 'recall' | 'get' | 'recent' | 'strengthen' | 'strength' | 'use'
  > &
    Pick<Memory, 'fresh' | 'consolidate'> &
    OldMembers<'memory'>;
  /** Claims with their evidence. */
  beliefs: Pick<Beliefs, 'all' | 'get' | 'about' | 'identify' | 'addEvidence'> &
    Pick<Beliefs, 'clashes' | 'concede' | 'keepBoth' | 'review'> &
    OldMembers<'beliefs'>;
  /** Questions. */
  threads: Pick<Threads, 'all' | 'open' | 'about' | 'pressure'> &
    Pick<Threads, 'ask' | 'ponder' | 'searched' | 'close' | 'expire'>;
  /** What the agent has said that it will do. */
  intentions: Pick<Intentions, 'kinds' | 'open' | 'ready' | 'attempt' | 'keep' | 'drop'>;
  /** Trust in sites. */
  sources: Pick<Sources, 'all' | 'of' | 'trustOf' | 'pull' | 'learn' | 'judge'>;
  /** The topics that the agent wants to read about. */
  interests: Pick<Interests, 'all' | 'strongest' | 'any' | 'readyToDig' | 'dug' | 'learn'> &
    OldMembers<'interests'>;
  /** The record of bets on pages. */
  bets: Pick<Bets, 'all' | 'calibrate' | 'settle' | 'score'> & OldMembers<'bets'>;
  /** The web. */
  world: Pick<
    World,
    'senses' | 'searches' | 'readers' | 'readingList' | 'fetch' | 'read' | 'feed'
  > &
    Pick<World, 'canSkim' | 'skim' | 'canSearch' | 'search'> &
    OldMembers<'world'>;
  /** The inbox, and the history with each person. */
  conversation: Pick<Conversation, 'hear' | 'waiting' | 'history'>;
  /** Connects a chat app, given only its protocol. */
  chats: Pick<Chats, 'options' | 'define' | 'refusal'>;
  /** Relationships. */
  people: Pick<
    People,
    'all' | 'get' | 'heardFrom' | 'wroteFirstTo' | 'note' | 'markTold' | 'markUntold'
  > &
    OldMembers<'people'>;
  /** What the agent has learned about itself and about people. */
  lessons: Pick<Lessons, 'all' | 'admit' | 'render' | 'lines'>;
  /** Wishes, rounds and grown plugins. */
  growth: Pick<Growth, 'sources' | 'wish' | 'plugins' | 'rounds'>;
  /** The cards and routes of `hh serve`. */
  panel: Pick<Panel, 'cards' | 'routes' | 'html' | 'link' | 'serve'>;
}

type EventName =
  | `act/${'candidates' | 'before' | 'result'}`
  | `life/${'wake' | 'sleep' | 'between'}`
  | `message/${'heard' | 'said'}`
  | `outbox/${'added' | 'decided'}`
  | 'voice/state'
  | 'mood/felt'
  | 'story/line'
  | 'trace/line'
  | 'health/problem'
  | 'offline/answer';

/** The events that a plugin may listen to. A plugin adds its own by declaration merging. */
export interface Events extends Pick<kernel.Events, EventName> {}

/** What a plugin's `apply` gets. Only the services that it names in `inject` are present. */
export type Context = kernel.Core<Services, Events> & Replacing & Services;

interface Replacing {
  /** Offers a service in place of a built-in one. Where a member has two names, one is enough. */
  provide<K extends keyof Services>(
    name: K,
    serve: (owner: Context) => Provided<K, Services[K]>,
  ): void;
}

/** What a plugin's file exports. It may also export a `locale`, which is a `PluginLocale`. */
export interface Plugin<Options = never> {
  name: string;
  /** The services that it uses. It starts once all of them exist. */
  inject?: readonly string[];
  /** `options` is its entry under `plugins` in config.json. */
  apply(ctx: Context, options: Options): unknown;
}

/** A booted life, with every service. `dispose` stops it and releases its lock. */
export type App = Context & { dispose(): Promise<void> };

/** Opens the life at `home`. It does not start the loop, and takes the lock only at its first write. */
export async function boot({ home }: { home?: string } = {}): Promise<App> {
  const { ctx } = await assemble({ home });
  return ctx as unknown as App;
}
