// Uses all that release 0.1.0 published, with today's types. It must pass a strict type check.
import type * as now from 'human-harness';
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
export type Services = [
  Fits<now.Services['drives'], old.Services['drives']>,
  Fits<Strict<now.Services['drives']>, Strict<old.Services['drives']>>,
  None<Lost<old.Services['drives'], now.Services['drives'], 'drives'>>,
  Fits<now.Services['mood'], old.Services['mood']>,
  Fits<Strict<now.Services['mood']>, Strict<old.Services['mood']>>,
  None<Lost<old.Services['mood'], now.Services['mood'], 'mood'>>,
  Fits<now.Services['acts'], old.Services['acts']>,
  Fits<Strict<now.Services['acts']>, Strict<old.Services['acts']>>,
  None<Lost<old.Services['acts'], now.Services['acts'], 'acts'>>,
  Fits<now.Services['threads'], old.Services['threads']>,
  Fits<Strict<now.Services['threads']>, Strict<old.Services['threads']>>,
  None<Lost<old.Services['threads'], now.Services['threads'], 'threads'>>,
  Fits<now.Services['clock'], old.Services['clock']>,
  Fits<Strict<now.Services['clock']>, Strict<old.Services['clock']>>,
  None<Lost<old.Services['clock'], now.Services['clock'], 'clock'>>,
  Fits<now.Services['energy'], old.Services['energy']>,
  Fits<Strict<now.Services['energy']>, Strict<old.Services['energy']>>,
  None<Lost<old.Services['energy'], now.Services['energy'], 'energy'>>,
  Fits<now.Services['engine'], old.Services['engine']>,
  Fits<Strict<now.Services['engine']>, Strict<old.Services['engine']>>,
  None<Lost<old.Services['engine'], now.Services['engine'], 'engine'>>,
  Fits<now.Services['budget'], old.Services['budget']>,
  Fits<Strict<now.Services['budget']>, Strict<old.Services['budget']>>,
  None<Lost<old.Services['budget'], now.Services['budget'], 'budget'>>,
  Fits<now.Services['net'], old.Services['net']>,
  Fits<Strict<now.Services['net']>, Strict<old.Services['net']>>,
  None<Lost<old.Services['net'], now.Services['net'], 'net'>>,
  Fits<now.Services['story'], old.Services['story']>,
  Fits<Strict<now.Services['story']>, Strict<old.Services['story']>>,
  None<Lost<old.Services['story'], now.Services['story'], 'story'>>,
  Fits<now.Services['trace'], old.Services['trace']>,
  Fits<Strict<now.Services['trace']>, Strict<old.Services['trace']>>,
  None<Lost<old.Services['trace'], now.Services['trace'], 'trace'>>,
  Fits<now.Services['health'], old.Services['health']>,
  Fits<Strict<now.Services['health']>, Strict<old.Services['health']>>,
  None<Lost<old.Services['health'], now.Services['health'], 'health'>>,
  Fits<now.Services['requests'], old.Services['requests']>,
  Fits<Strict<now.Services['requests']>, Strict<old.Services['requests']>>,
  None<Lost<old.Services['requests'], now.Services['requests'], 'requests'>>,
  Fits<now.Services['sandbox'], old.Services['sandbox']>,
  Fits<Strict<now.Services['sandbox']>, Strict<old.Services['sandbox']>>,
  None<Lost<old.Services['sandbox'], now.Services['sandbox'], 'sandbox'>>,
  Fits<now.Services['config'], old.Services['config']>,
  Fits<Strict<now.Services['config']>, Strict<old.Services['config']>>,
  None<Lost<old.Services['config'], now.Services['config'], 'config'>>,
  Fits<now.Services['persona'], old.Services['persona']>,
  Fits<Strict<now.Services['persona']>, Strict<old.Services['persona']>>,
  None<Lost<old.Services['persona'], now.Services['persona'], 'persona'>>,
  Fits<now.Services['time'], old.Services['time']>,
  Fits<Strict<now.Services['time']>, Strict<old.Services['time']>>,
  None<Lost<old.Services['time'], now.Services['time'], 'time'>>,
  Fits<now.Services['dice'], old.Services['dice']>,
  Fits<Strict<now.Services['dice']>, Strict<old.Services['dice']>>,
  None<Lost<old.Services['dice'], now.Services['dice'], 'dice'>>,
  Fits<now.Services['growth'], old.Services['growth']>,
  Fits<Strict<now.Services['growth']>, Strict<old.Services['growth']>>,
  None<Lost<old.Services['growth'], now.Services['growth'], 'growth'>>,
  Fits<now.Services['life'], old.Services['life']>,
  Fits<Strict<now.Services['life']>, Strict<old.Services['life']>>,
  None<Lost<old.Services['life'], now.Services['life'], 'life'>>,
  Fits<now.Services['beliefs'], old.Services['beliefs']>,
  Fits<Strict<now.Services['beliefs']>, Strict<old.Services['beliefs']>>,
  None<Lost<old.Services['beliefs'], now.Services['beliefs'], 'beliefs'>>,
  Fits<now.Services['bets'], old.Services['bets']>,
  Fits<Strict<now.Services['bets']>, Strict<old.Services['bets']>>,
  None<Lost<old.Services['bets'], now.Services['bets'], 'bets'>>,
  Fits<now.Services['interests'], old.Services['interests']>,
  Fits<Strict<now.Services['interests']>, Strict<old.Services['interests']>>,
  None<Lost<old.Services['interests'], now.Services['interests'], 'interests'>>,
  Fits<now.Services['lessons'], old.Services['lessons']>,
  Fits<Strict<now.Services['lessons']>, Strict<old.Services['lessons']>>,
  None<Lost<old.Services['lessons'], now.Services['lessons'], 'lessons'>>,
  Fits<now.Services['memory'], old.Services['memory']>,
  Fits<Strict<now.Services['memory']>, Strict<old.Services['memory']>>,
  None<Lost<old.Services['memory'], now.Services['memory'], 'memory'>>,
  Fits<now.Services['people'], old.Services['people']>,
  Fits<Strict<now.Services['people']>, Strict<old.Services['people']>>,
  None<Lost<old.Services['people'], now.Services['people'], 'people'>>,
  Fits<now.Services['sources'], old.Services['sources']>,
  Fits<Strict<now.Services['sources']>, Strict<old.Services['sources']>>,
  None<Lost<old.Services['sources'], now.Services['sources'], 'sources'>>,
  Fits<now.Services['panel'], old.Services['panel']>,
  Fits<Strict<now.Services['panel']>, Strict<old.Services['panel']>>,
  None<Lost<old.Services['panel'], now.Services['panel'], 'panel'>>,
  Fits<now.Services['conversation'], old.Services['conversation']>,
  Fits<Strict<now.Services['conversation']>, Strict<old.Services['conversation']>>,
  None<Lost<old.Services['conversation'], now.Services['conversation'], 'conversation'>>,
  Fits<now.Services['outbox'], old.Services['outbox']>,
  Fits<Strict<now.Services['outbox']>, Strict<old.Services['outbox']>>,
  None<Lost<old.Services['outbox'], now.Services['outbox'], 'outbox'>>,
  Fits<now.Services['outlets'], old.Services['outlets']>,
  Fits<Strict<now.Services['outlets']>, Strict<old.Services['outlets']>>,
  None<Lost<old.Services['outlets'], now.Services['outlets'], 'outlets'>>,
  Fits<now.Services['voice'], old.Services['voice']>,
  Fits<Strict<now.Services['voice']>, Strict<old.Services['voice']>>,
  None<Lost<old.Services['voice'], now.Services['voice'], 'voice'>>,
  Fits<now.Services['world'], old.Services['world']>,
  Fits<Strict<now.Services['world']>, Strict<old.Services['world']>>,
  None<Lost<old.Services['world'], now.Services['world'], 'world'>>,
  Fits<now.Services['store'], old.Services['store']>,
  Fits<Strict<now.Services['store']>, Strict<old.Services['store']>>,
  None<Lost<old.Services['store'], now.Services['store'], 'store'>>,
];

// An old listener is accepted, and gets all that it got.
export type Events = [
  Fits<Strict<old.Events>, Strict<Pick<now.Events, keyof old.Events>>>,
  None<Lost<old.Events, now.Events, 'events'>>,
];

// A value of each exported type can go either way.
export type Exports = [
  Fits<old.Drive, now.Drive>,
  Fits<now.Drive, old.Drive>,
  None<Lost<old.Drive, now.Drive, 'Drive'>>,
  Fits<old.Affect, now.Affect>,
  Fits<now.Affect, old.Affect>,
  None<Lost<old.Affect, now.Affect, 'Affect'>>,
  Fits<old.Backend, now.Backend>,
  Fits<now.Backend, old.Backend>,
  None<Lost<old.Backend, now.Backend, 'Backend'>>,
  Fits<old.BackendReply, now.BackendReply>,
  Fits<now.BackendReply, old.BackendReply>,
  None<Lost<old.BackendReply, now.BackendReply, 'BackendReply'>>,
  Fits<old.BackendRequest, now.BackendRequest>,
  Fits<now.BackendRequest, old.BackendRequest>,
  None<Lost<old.BackendRequest, now.BackendRequest, 'BackendRequest'>>,
  Fits<old.Prompt<{ a: 1 }>, now.Prompt<{ a: 1 }>>,
  Fits<now.Prompt<{ a: 1 }>, old.Prompt<{ a: 1 }>>,
  None<Lost<old.Prompt<{ a: 1 }>, now.Prompt<{ a: 1 }>, 'Prompt'>>,
  Fits<old.WishSource, now.WishSource>,
  Fits<now.WishSource, old.WishSource>,
  None<Lost<old.WishSource, now.WishSource, 'WishSource'>>,
  Fits<old.Undo, now.Undo>,
  Fits<now.Undo, old.Undo>,
  None<Lost<old.Undo, now.Undo, 'Undo'>>,
  Fits<old.Schema<{ a: 1 }>, now.Schema<{ a: 1 }>>,
  Fits<now.Schema<{ a: 1 }>, old.Schema<{ a: 1 }>>,
  None<Lost<old.Schema<{ a: 1 }>, now.Schema<{ a: 1 }>, 'Schema'>>,
  Fits<old.Act, now.Act>,
  Fits<now.Act, old.Act>,
  None<Lost<old.Act, now.Act, 'Act'>>,
  Fits<old.Outcome, now.Outcome>,
  Fits<now.Outcome, old.Outcome>,
  None<Lost<old.Outcome, now.Outcome, 'Outcome'>>,
  Fits<old.Episode, now.Episode>,
  Fits<now.Episode, old.Episode>,
  None<Lost<old.Episode, now.Episode, 'Episode'>>,
  Fits<old.Belief, now.Belief>,
  Fits<now.Belief, old.Belief>,
  None<Lost<old.Belief, now.Belief, 'Belief'>>,
  Fits<old.Evidence, now.Evidence>,
  Fits<now.Evidence, old.Evidence>,
  None<Lost<old.Evidence, now.Evidence, 'Evidence'>>,
  Fits<old.Recaller, now.Recaller>,
  Fits<now.Recaller, old.Recaller>,
  None<Lost<old.Recaller, now.Recaller, 'Recaller'>>,
  Fits<old.RecallRequest, now.RecallRequest>,
  Fits<now.RecallRequest, old.RecallRequest>,
  None<Lost<old.RecallRequest, now.RecallRequest, 'RecallRequest'>>,
  Fits<old.Thread, now.Thread>,
  Fits<now.Thread, old.Thread>,
  None<Lost<old.Thread, now.Thread, 'Thread'>>,
  Fits<old.Card, now.Card>,
  Fits<now.Card, old.Card>,
  None<Lost<old.Card, now.Card, 'Card'>>,
  Fits<old.Route, now.Route>,
  Fits<now.Route, old.Route>,
  None<Lost<old.Route, now.Route, 'Route'>>,
  Fits<old.Channel, now.Channel>,
  Fits<now.Channel, old.Channel>,
  None<Lost<old.Channel, now.Channel, 'Channel'>>,
  Fits<old.Outgoing, now.Outgoing>,
  Fits<now.Outgoing, old.Outgoing>,
  None<Lost<old.Outgoing, now.Outgoing, 'Outgoing'>>,
  Fits<old.Draft, now.Draft>,
  Fits<now.Draft, old.Draft>,
  None<Lost<old.Draft, now.Draft, 'Draft'>>,
  Fits<old.Section, now.Section>,
  Fits<now.Section, old.Section>,
  None<Lost<old.Section, now.Section, 'Section'>>,
  Fits<old.Rule, now.Rule>,
  Fits<now.Rule, old.Rule>,
  None<Lost<old.Rule, now.Rule, 'Rule'>>,
  Fits<old.Speech, now.Speech>,
  Fits<now.Speech, old.Speech>,
  None<Lost<old.Speech, now.Speech, 'Speech'>>,
  Fits<old.Reader, now.Reader>,
  Fits<now.Reader, old.Reader>,
  None<Lost<old.Reader, now.Reader, 'Reader'>>,
  Fits<old.Lead, now.Lead>,
  Fits<now.Lead, old.Lead>,
  None<Lost<old.Lead, now.Lead, 'Lead'>>,
  Fits<old.Search, now.Search>,
  Fits<now.Search, old.Search>,
  None<Lost<old.Search, now.Search, 'Search'>>,
  Fits<old.Sense, now.Sense>,
  Fits<now.Sense, old.Sense>,
  None<Lost<old.Sense, now.Sense, 'Sense'>>,
  Fits<typeof now.extractArticle, typeof old.extractArticle>,
  Fits<typeof now.parseFeed, typeof old.parseFeed>,
];

declare module 'human-harness' {
  interface Services {
    kettle: { boil(): number };
  }
  interface Events {
    'kettle/boiled'(degrees: number): string | undefined;
  }
}

export const plugin: now.Plugin<{ degrees: number }> = {
  name: 'kettle',
  inject: ['voice'],

  async apply(ctx: now.Context, { degrees }) {
    const undo: now.Undo = ctx.effect(() => ctx.on('kettle/boiled', (heat) => heat.toFixed()));
    ctx.provide('kettle', (owner: now.Context) => ({ boil: () => owner.name.length }));
    ctx.emit('kettle/boiled', ctx.kettle.boil());
    await ctx.parallel('life/between', undefined);

    const answer: string | undefined = await ctx.serial('kettle/boiled', degrees, (name) => name);
    const lines: string[] = await ctx.waterfall('voice/state', [], (name) => [name]);
    const schema: now.Schema<{ line: string }> = { type: 'object' };
    const occasion = { name: 'a', text: 'b', to: 'owner', heard: '', before: [], schema };
    const said = await ctx.voice.speak({ ...occasion, spoken: ({ line }) => line });

    return [undo, answer, lines, said.answer.line, said.sound];
  },
};

/** A plugin may replace a built-in one, and provide its services as the release declared them. */
export function replace(ctx: now.Context, services: old.Services) {
  ctx.provide('drives', () => services.drives);
  ctx.provide('mood', () => services.mood);
  ctx.provide('acts', () => services.acts);
  ctx.provide('threads', () => services.threads);
  ctx.provide('clock', () => services.clock);
  ctx.provide('energy', () => services.energy);
  ctx.provide('engine', () => services.engine);
  ctx.provide('budget', () => services.budget);
  ctx.provide('net', () => services.net);
  ctx.provide('story', () => services.story);
  ctx.provide('trace', () => services.trace);
  ctx.provide('health', () => services.health);
  ctx.provide('requests', () => services.requests);
  ctx.provide('sandbox', () => services.sandbox);
  ctx.provide('config', () => services.config);
  ctx.provide('persona', () => services.persona);
  ctx.provide('time', () => services.time);
  ctx.provide('dice', () => services.dice);
  ctx.provide('growth', () => services.growth);
  ctx.provide('life', () => services.life);
  ctx.provide('beliefs', () => services.beliefs);
  ctx.provide('bets', () => services.bets);
  ctx.provide('interests', () => services.interests);
  ctx.provide('lessons', () => services.lessons);
  ctx.provide('memory', () => services.memory);
  ctx.provide('people', () => services.people);
  ctx.provide('sources', () => services.sources);
  ctx.provide('panel', () => services.panel);
  ctx.provide('conversation', () => services.conversation);
  ctx.provide('outbox', () => services.outbox);
  ctx.provide('outlets', () => services.outlets);
  ctx.provide('voice', () => services.voice);
  ctx.provide('world', () => services.world);
  ctx.provide('store', () => services.store);
}

export async function program(boot: typeof now.boot) {
  const app: now.App = await boot({ home: '.' });
  await app.life.hurry(1);
  await app.dispose();
  return boot();
}
