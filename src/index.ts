// What the package offers to programs and to plugin authors. Each empty export brings in the
// declarations of built-in services and events.

export type { Drive } from './body/drives.ts';
export type { Affect } from './body/mood.ts';
export { type App, boot } from './boot.ts';
export type {} from './built-in.ts';
export type {} from './engine/backends/offline.ts';
export type { Backend, BackendReply, BackendRequest, Prompt } from './engine/types.ts';
export type { WishSource } from './growth/wishes.ts';
export type { Context, Events, Plugin, Services, Undo } from './kernel.ts';
export type { Schema } from './lib/schema.ts';
export type { Act, Outcome } from './life/acts.ts';
export type {} from './life/chooser.ts';
export type {} from './life/day.ts';
export type {} from './life/step.ts';
export type { Episode } from './mind/episode.ts';
export type { Belief, Evidence } from './mind/evidence.ts';
export type { Recaller, RecallRequest } from './mind/recaller.ts';
export type { Thread } from './mind/threads.ts';
export type { Card, Route } from './panel/types.ts';
export type { Channel, Outgoing } from './voice/deliveries.ts';
export type { Draft } from './voice/drafts.ts';
export type { Section } from './voice/identity.ts';
export type { Rule, Speech } from './voice/speak.ts';
export { extractArticle } from './world/article.ts';
export { parseFeed } from './world/feed.ts';
export type { Reader } from './world/readers.ts';
export type { Lead } from './world/shelf.ts';
export type { Search, Sense } from './world/skim.ts';
