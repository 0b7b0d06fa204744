// Intentions: what the agent has said that it will do. Other features and plugins define the kinds.
import type { Context, Undo } from '../../kernel.ts';
import type { Speaker } from '../../lib/audience.ts';
import type { Registry } from '../../lib/registry.ts';
import type { Locale } from '../../locales/types.ts';
import { giveUp } from './acts/give-up.ts';
import { keepPromise } from './acts/keep-promise.ts';
import { afterClockBack } from './clock-back.ts';
import type { Exchange } from './exchange.ts';
import { type Entry, type Form, formFor } from './form.ts';
import { createKeeping, type Finding, type Messenger } from './keeping.ts';
import { createKinds } from './kind-registry.ts';
import { actOf, type IntentionKind } from './kinds.ts';
import { type Plan, planFor } from './plan.ts';
import { allIntentions, openIntentions } from './queries.ts';
import { requestHandlers } from './requests.ts';
import { INTENTIONS, type Intention } from './state.ts';

export interface Intentions {
  /** What the agent can agree to do. */
  kinds: Registry<IntentionKind>;
  /** The open intentions, the earliest first. */
  open(): Intention[];
  /** The open intentions of a kind whose time has come, the earliest first. */
  ready(kind: string): Intention[];
  /** Runs a try at an intention, from a guest's share if it is theirs. The third failure drops it. */
  attempt<T>(intention: Intention, work: () => Promise<T>): Promise<T>;
  /** Sends the message to its person, and marks it as kept. One that repeats moves to its next time. */
  keep(intention: Intention, message?: string): void;
  /** Sends the message to its person, and marks it as dropped. */
  drop(intention: Intention, message?: string): void;

  /** False in the quiet hours, and while this person has asked for a pause. */
  mayDisturb(person: Speaker): boolean;
  /** False if it was dropped, moved or erased since it was read. */
  isCurrent(intention: Intention): boolean;
  /** The words of the language in which it was asked for. */
  localeOf(intention: Intention): Locale;
  /** Words what was read for an intention. It changes nothing. */
  report(intention: Intention, findings: readonly Finding[]): Promise<string>;
  /** The part of the reply prompt that is about intentions. */
  form(person: Speaker, heard: string): Form;
  /** Checks what the model put in that form. */
  plan(entries: readonly Entry[], form: Form, exchange: Exchange): Plan;
  /** Saves a plan. Its intentions are erased with any of the records in `from`. */
  record(plan: Plan, from: readonly string[]): void;
  useMessenger(messenger: Messenger): Undo;
}

declare module '../../kernel.ts' {
  interface Services {
    intentions: Intentions;
  }
}

/** How much a new intention raises the drive of the act that will do it. */
const PRESSURE = 0.3;

export const name = 'intentions';
export const inject = [
  ...['config', 'persona', 'store', 'time', 'dice', 'trace', 'health', 'requests'],
  ...['clock', 'drives', 'acts'],
];

export function apply(ctx: Context) {
  const { store } = ctx;
  let messenger: Messenger | undefined;
  const kinds = createKinds(ctx);
  const keeping = createKeeping(ctx, () => messenger);
  const { ready, attempt, keep, drop, isCurrent, localeOf } = keeping;

  function record({ changed }: Plan, from: readonly string[]) {
    for (const intention of changed) {
      const kind = kinds.get(intention.kind);
      const drive = kind && ctx.acts.get(actOf(kind))?.drive;
      const isWaiting = intention.status === 'open' && !intention.when;
      if (drive && isWaiting) ctx.drives.satisfy({ [drive]: -PRESSURE });
    }

    // One that is only moved or dropped does not derive from that message, and outlasts its erasure.
    const isNew = ({ id }: Intention) => !allIntentions(store).some((one) => one.id === id);
    const withParents = (one: Intention) => ({ ...one, from: [...(one.from ?? []), ...from] });
    keeping.save(changed.map((one) => (isNew(one) ? withParents(one) : one)));
  }

  function useMessenger(owner: Context, given: Messenger) {
    return owner.effect(() => {
      messenger = given;
      return () => {
        messenger = undefined;
      };
    });
  }

  ctx.on('life/clock-back', (change) => {
    keeping.save(
      allIntentions(store).flatMap((one) => afterClockBack(ctx.time, one, change) ?? []),
    );
  });

  ctx.acts.define(keepPromise(ctx, kinds, keeping));
  ctx.acts.define(giveUp(ctx, keeping, () => messenger));
  for (const handler of requestHandlers(ctx, keeping, () => messenger))
    ctx.requests.define(handler);

  store.erasers.define({
    name: 'intention',

    records: () =>
      allIntentions(store).map(({ id, at, about, url, audience, from }) => ({
        id,
        at,
        url,
        audience,
        from,
        text: about,
        restates: from,
      })),

    remove(erased) {
      const kept = allIntentions(store).filter(({ id }) => !erased.has(id));
      store.open(INTENTIONS).update((state) => (state.intentions = kept));
    },
  });

  ctx.provide('intentions', (owner) => ({
    ready,
    attempt,
    keep,
    drop,
    isCurrent,
    localeOf,
    record,
    kinds: kinds.registryOf(owner),
    open: () => openIntentions(store),
    mayDisturb: (person) => messenger?.mayDisturb(person) ?? false,
    report: async (intention, findings) => (await messenger?.report(intention, findings)) ?? '',
    form: (person, heard) => formFor(ctx, kinds, { person, heard }),
    plan: (entries, form, exchange) => planFor(ctx, kinds, { entries, form, exchange }),
    useMessenger: (given) => useMessenger(owner, given),
  }));
}
