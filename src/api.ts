// What the package offers to programs and to plugin authors. Each empty export brings in the
// declarations of built-in services and events.

export type { Drive } from './body/drives.ts';
export type { Affect } from './body/mood.ts';
export { type App, boot } from './boot.ts';
export type {} from './built-in.ts';
export type { Belief, Evidence } from './features/beliefs/evidence.ts';
export type { Thread } from './features/beliefs/threads.ts';
export type { WishSource } from './features/growth/wishes.ts';
export type { Episode } from './features/memory/episode.ts';
export type { Recaller, RecallRequest } from './features/memory/recall.ts';
export type { Search, Sense } from './features/reading/leads.ts';
export type { Lead } from './features/reading/reading-list.ts';
export type { Reader } from './features/reading/web/readers.ts';
export type { Context, Events, Plugin, Services, Undo } from './kernel.ts';
export type { Schema } from './lib/schema.ts';
export type { Act, Outcome } from './loop/acts.ts';
export type {} from './loop/chooser.ts';
export type {} from './loop/day.ts';
export type {} from './loop/step.ts';
export type {} from './model/backends/offline.ts';
export type { Backend, BackendReply, BackendRequest, Prompt } from './model/types.ts';
export type { Card, Route } from './panel/types.ts';
export { extractArticle } from './parsers/article.ts';
export { parseFeed } from './parsers/feed.ts';
export type { Channel, Outgoing } from './voice/deliveries.ts';
export type { Section } from './voice/identity.ts';
export type { Draft } from './voice/queries.ts';
export type { Rule, Speech } from './voice/speak.ts';
