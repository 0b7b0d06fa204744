// Compares all that release 0.2.0 published, with today's types. It must pass a strict type check.
import type * as now from 'human-harness';
import type * as nowTesting from 'human-harness/testing';
import type * as old from './published.js';

/** Each place where `Now` lacks a property of `Old`, or has `any` for it. Optional properties count. */
type Lost<Old, Now, Path extends string, Depth extends 0[] = []> = 0 extends 1 & Now
  ? `${Path} is any`
  : Depth['length'] extends 7
    ? never
    : Old extends string | number | boolean | null | undefined | Uint8Array | URL | AbortSignal | Date
      ? never
      : Old extends (...args: infer A) => infer R
        ? Now extends (...args: infer B) => infer S
          ?
              | { [I in keyof A & keyof B & `${number}`]: Lost<Awaited<A[I]>, Awaited<B[I]>, `${Path}(${I})`, [0, ...Depth]> }[keyof A & keyof B & `${number}`]
              | Lost<Awaited<R>, Awaited<S>, `${Path}()`, [0, ...Depth]>
          : never
        : Old extends Iterable<infer A>
          ? Extract<Now, object> extends infer One ? One extends Iterable<infer B>
            ? Lost<A, B, `${Path}[]`, [0, ...Depth]>
            : never : never
          : {
              [K in keyof Old & string]: K extends KeysOf<Now>
                ? Lost<Old[K], ValueOf<Now, K>, `${Path}.${K}`, [0, ...Depth]>
                : `${Path}.${K}`;
            }[keyof Old & string];

type KeysOf<T> = T extends unknown ? keyof T : never;
type ValueOf<T, K> = T extends unknown ? (K extends keyof T ? T[K] : never) : never;

/** A compile error here names what was lost. */
type None<T extends never> = T;
type Fits<T extends Wanted, Wanted> = T;

/** Turns methods into properties, whose parameters the compiler checks strictly. */
type Strict<T> = {
  [K in keyof T]: T[K] extends (...args: infer A) => infer R ? (...args: A) => R : T[K];
};

// What a plugin gets from each service is still there, and what it passes is still accepted.
type Kept<Old, Now, Path extends string> = [Now] extends [Old]
  ? [Strict<Now>] extends [Strict<Old>]
    ? Lost<Old, Now, Path>
    : `${Path} accepts less`
  : `${Path} has another type`;

export type Services = [
  None<Kept<old.Services['config'], now.Services['config'], 'config'>>,
  None<Kept<old.Services['persona'], now.Services['persona'], 'persona'>>,
  None<Kept<old.Services['time'], now.Services['time'], 'time'>>,
  None<Kept<old.Services['dice'], now.Services['dice'], 'dice'>>,
  None<Kept<old.Services['net'], now.Services['net'], 'net'>>,
  None<Kept<old.Services['sandbox'], now.Services['sandbox'], 'sandbox'>>,
  None<Kept<old.Services['store'], now.Services['store'], 'store'>>,
  None<Kept<old.Services['story'], now.Services['story'], 'story'>>,
  None<Kept<old.Services['trace'], now.Services['trace'], 'trace'>>,
  None<Kept<old.Services['health'], now.Services['health'], 'health'>>,
  None<Kept<old.Services['requests'], now.Services['requests'], 'requests'>>,
  None<Kept<old.Services['budget'], now.Services['budget'], 'budget'>>,
  None<Kept<old.Services['engine'], now.Services['engine'], 'engine'>>,
  None<Kept<old.Services['clock'], now.Services['clock'], 'clock'>>,
  None<Kept<old.Services['drives'], now.Services['drives'], 'drives'>>,
  None<Kept<old.Services['mood'], now.Services['mood'], 'mood'>>,
  None<Kept<old.Services['energy'], now.Services['energy'], 'energy'>>,
  None<Kept<old.Services['voice'], now.Services['voice'], 'voice'>>,
  None<Kept<old.Services['outbox'], now.Services['outbox'], 'outbox'>>,
  None<Kept<old.Services['outlets'], now.Services['outlets'], 'outlets'>>,
  None<Kept<old.Services['acts'], now.Services['acts'], 'acts'>>,
  None<Kept<old.Services['life'], now.Services['life'], 'life'>>,
  None<Kept<old.Services['memory'], now.Services['memory'], 'memory'>>,
  None<Kept<old.Services['beliefs'], now.Services['beliefs'], 'beliefs'>>,
  None<Kept<old.Services['threads'], now.Services['threads'], 'threads'>>,
  None<Kept<old.Services['intentions'], now.Services['intentions'], 'intentions'>>,
  None<Kept<old.Services['sources'], now.Services['sources'], 'sources'>>,
  None<Kept<old.Services['interests'], now.Services['interests'], 'interests'>>,
  None<Kept<old.Services['bets'], now.Services['bets'], 'bets'>>,
  None<Kept<old.Services['world'], now.Services['world'], 'world'>>,
  None<Kept<old.Services['conversation'], now.Services['conversation'], 'conversation'>>,
  None<Kept<old.Services['chats'], now.Services['chats'], 'chats'>>,
  None<Kept<old.Services['people'], now.Services['people'], 'people'>>,
  None<Kept<old.Services['lessons'], now.Services['lessons'], 'lessons'>>,
  None<Kept<old.Services['growth'], now.Services['growth'], 'growth'>>,
  None<Kept<old.Services['panel'], now.Services['panel'], 'panel'>>,
];

export type Events = None<Kept<old.Events, now.Events, 'events'>>;

// A value of each exported type can go either way.
type Same<Old, Now, Path extends string> = [Old, Now] extends [Now, Old]
  ? Lost<Old, Now, Path>
  : `${Path} has another type`;

export type Types = [
  None<Same<old.Act, now.Act, 'Act'>>,
  None<Same<old.Affect, now.Affect, 'Affect'>>,
  None<Same<old.Audience, now.Audience, 'Audience'>>,
  None<Same<old.Backend, now.Backend, 'Backend'>>,
  None<Same<old.BackendReply, now.BackendReply, 'BackendReply'>>,
  None<Same<old.BackendRequest, now.BackendRequest, 'BackendRequest'>>,
  None<Same<old.Belief, now.Belief, 'Belief'>>,
  None<Same<old.Card, now.Card, 'Card'>>,
  None<Same<old.Channel, now.Channel, 'Channel'>>,
  None<Same<old.ChatApp, now.ChatApp, 'ChatApp'>>,
  None<Same<old.ChatAttachment, now.ChatAttachment, 'ChatAttachment'>>,
  None<Same<old.ChatEvent, now.ChatEvent, 'ChatEvent'>>,
  None<Same<old.ChatMessage, now.ChatMessage, 'ChatMessage'>>,
  None<Same<old.ChatPart, now.ChatPart, 'ChatPart'>>,
  None<Same<old.ChatSession, now.ChatSession, 'ChatSession'>>,
  None<Same<old.Draft, now.Draft, 'Draft'>>,
  None<Same<old.Drive, now.Drive, 'Drive'>>,
  None<Same<old.Episode, now.Episode, 'Episode'>>,
  None<Same<old.Eraser, now.Eraser, 'Eraser'>>,
  None<Same<old.Evidence, now.Evidence, 'Evidence'>>,
  None<Same<old.Heard, now.Heard, 'Heard'>>,
  None<Same<old.Image, now.Image, 'Image'>>,
  None<Same<old.Infer<{ a: 1 }>, now.Infer<{ a: 1 }>, 'Infer'>>,
  None<Same<old.Intention, now.Intention, 'Intention'>>,
  None<Same<old.IntentionKind, now.IntentionKind, 'IntentionKind'>>,
  None<Same<old.Lead, now.Lead, 'Lead'>>,
  None<Same<old.McpClient, now.McpClient, 'McpClient'>>,
  None<Same<old.McpResult, now.McpResult, 'McpResult'>>,
  None<Same<old.Outcome, now.Outcome, 'Outcome'>>,
  None<Same<old.Outgoing, now.Outgoing, 'Outgoing'>>,
  None<Same<old.PluginPrompt<{ a: 1 }>, now.Prompt<{ a: 1 }>, 'Prompt'>>,
  None<Same<old.Reader, now.Reader, 'Reader'>>,
  None<Same<old.Recaller, now.Recaller, 'Recaller'>>,
  None<Same<old.RecallRequest, now.RecallRequest, 'RecallRequest'>>,
  None<Same<old.Recording, now.Recording, 'Recording'>>,
  None<Same<old.Route, now.Route, 'Route'>>,
  None<Same<old.Rule, now.Rule, 'Rule'>>,
  None<Same<old.Said, now.Said, 'Said'>>,
  None<Same<old.Schema<{ a: 1 }>, now.Schema<{ a: 1 }>, 'Schema'>>,
  None<Same<old.Search, now.Search, 'Search'>>,
  None<Same<old.Section, now.Section, 'Section'>>,
  None<Same<old.Sense, now.Sense, 'Sense'>>,
  None<Same<old.Speaker, now.Speaker, 'Speaker'>>,
  None<Same<old.Speech, now.Speech, 'Speech'>>,
  None<Same<old.Thread, now.Thread, 'Thread'>>,
  None<Same<old.Undo, now.Undo, 'Undo'>>,
  None<Same<old.WishSource, now.WishSource, 'WishSource'>>,
  None<Same<old.TestRequest, nowTesting.TestRequest, 'TestRequest'>>,
  None<Same<old.TestResponse, nowTesting.TestResponse, 'TestResponse'>>,
];

export type Values = [
  Fits<typeof now.codeOf, typeof old.codeOf>,
  Fits<typeof now.DAY, typeof old.DAY>,
  Fits<typeof now.extractArticle, typeof old.extractArticle>,
  Fits<typeof now.Fault, typeof old.Fault>,
  Fits<typeof now.HOUR, typeof old.HOUR>,
  Fits<typeof now.mayHear, typeof old.mayHear>,
  Fits<typeof now.messageOf, typeof old.messageOf>,
  Fits<typeof now.MINUTE, typeof old.MINUTE>,
  Fits<typeof now.OWNER, typeof old.OWNER>,
  Fits<typeof now.parseFeed, typeof old.parseFeed>,
  Fits<typeof now.PUBLIC, typeof old.PUBLIC>,
  Fits<typeof now.SECOND, typeof old.SECOND>,
  Fits<typeof now.startMcpClient, typeof old.startMcpClient>,
  Fits<typeof now.schema, typeof old.schema>,
];
