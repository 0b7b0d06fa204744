// Changes what is followed. It makes no request, so 200 feeds take no longer than one.

import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { codeOf, Fault, messageOf } from '../../../lib/fault.ts';
import type { Stamp } from '../../../lib/origin.ts';
import { cut, oneLine } from '../../../lib/text.ts';
import { t } from '../../../lib/translate.ts';
import { keyOfAddress } from '../../../lib/typed-target.ts';
import { makePursuitPrivate } from '../pursuits/privacy.ts';
import { allFollowed } from '../queries.ts';
import { checkAddress } from '../web/address-guard.ts';
import {
  FOLLOWING,
  type Followed,
  type FollowResult,
  MAX_FOLLOWED,
  MAX_TITLE_LENGTH,
  MAX_TOPIC_LENGTH,
  type Wanted,
} from './state.ts';

/** Equal for two that are the same thing. */
function identityOf({ kind, target }: Wanted): string {
  if (kind === 'feed') return `feed ${keyOfAddress(target)}`;
  return `${kind} ${kind === 'topic' ? target.toLowerCase() : target}`;
}

export type FollowList = ReturnType<typeof createFollowList>;

export function createFollowList(ctx: Context) {
  const { store, world } = ctx;

  function check({ kind, target }: Wanted, count: number) {
    if (kind === 'feed') checkAddress(ctx.config.web, target);
    // The store has already put this mark in the place of a key.
    if (target.includes('[secret]')) {
      const hint =
        kind === 'feed'
          ? t`. Add this feed to "plugins.rss.feeds" in config.json, with an editor`
          : '';
      throw new Fault('secret', t`it has what looks like an API key, which is never saved${hint}`);
    }
    if (kind === 'topic' && target.length > MAX_TOPIC_LENGTH) {
      throw new Fault('long', t`a topic has at most ${MAX_TOPIC_LENGTH} characters`);
    }
    if (kind === 'topic' && !/[\p{L}\p{N}]/u.test(target)) {
      throw new Fault('usage', t`a topic needs words to search for`);
    }
    if (count >= MAX_FOLLOWED[kind]) {
      throw new Fault('full', t`the limit of ${MAX_FOLLOWED[kind]} ${kind}s is reached`);
    }
  }

  /** The feeds that plugins define. They count towards the limit. */
  const configured = (): Wanted[] =>
    world.senses.all().flatMap(({ feed }) => (feed ? [{ kind: 'feed', target: feed }] : []));

  /** With `narrows`, one that is already followed becomes the owner's alone. */
  function add(wanted: readonly Wanted[], stamp: Stamp, narrows = false): FollowResult[] {
    const list = allFollowed(store).map((one) => ({ ...one }));
    const known = new Map<string, Wanted & Partial<Followed>>(
      [...configured(), ...list].map((one) => [identityOf(one), one]),
    );
    const counts = { feed: 0, folder: 0, topic: 0 };
    for (const { kind } of known.values()) counts[kind]++;

    function addOne(one: Wanted): FollowResult {
      const same = known.get(identityOf(one));
      if (same?.id && narrows) {
        same.audience = OWNER;
        makePursuitPrivate(store, same.id);
      }
      if (same) return { ...one, ...same, status: 'already' };

      try {
        check(one, counts[one.kind]);
      } catch (error) {
        return { ...one, status: 'refused', code: codeOf(error), cause: messageOf(error) };
      }

      const title = cut(oneLine(one.title ?? ''), MAX_TITLE_LENGTH) || undefined;
      const audience = one.kind === 'folder' ? OWNER : stamp.audience;
      const followed = { id: ctx.dice.id(), at: ctx.time.iso(), ...one, title, ...stamp, audience };

      list.push(followed);
      known.set(identityOf(one), followed);
      counts[one.kind]++;
      return { ...followed, status: 'followed' };
    }

    const results = wanted.map(addOne);
    if (list.length > 0) store.open(FOLLOWING).update((state) => (state.following = list));
    return results;
  }

  /** Returns those that it removed. */
  function remove(ids: ReadonlySet<string>): Followed[] {
    const removed = allFollowed(store).filter(({ id }) => ids.has(id));
    if (removed.length === 0) return [];

    const kept = allFollowed(store).filter(({ id }) => !ids.has(id));
    store.open(FOLLOWING).update((state) => (state.following = kept));

    for (const { kind, target } of removed) if (kind === 'feed') world.feeds?.uncache(target);
    world.feeds?.tidy();
    return removed;
  }

  return { add, remove, configured };
}
