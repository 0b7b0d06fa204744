// Defines the ways to change what is followed: the commands' requests, talk, and erasure.
import type { Context } from '../../../kernel.ts';
import { OWNER, PUBLIC } from '../../../lib/audience.ts';
import { allFollowed } from '../queries.ts';
import { followKinds } from './kinds.ts';
import { createFollowList } from './list.ts';

export function defineFollowing(ctx: Context) {
  const list = createFollowList(ctx);

  for (const kind of followKinds(ctx, list)) ctx.intentions.kinds.define(kind);

  // The command has already found the feed or checked the folder, because the loop waits for a request.
  ctx.requests.define({
    name: 'follow',
    run({ wanted = '[]', audience }) {
      const isPrivate = audience === OWNER;
      const stamp = { origin: 'owner', audience: isPrivate ? OWNER : PUBLIC } as const;
      return list.add(JSON.parse(wanted), stamp, isPrivate);
    },
  });

  ctx.requests.define({
    name: 'unfollow',
    run: ({ ids = '' }) => list.remove(new Set(ids.split(' '))),
  });

  ctx.store.erasers.define({
    name: 'followed',
    records: () =>
      allFollowed(ctx.store).map(({ id, at, target, title, site, audience, from }) => ({
        id,
        at,
        audience,
        from,
        text: target,
        details: [title, site].filter(Boolean).join(' '),
        voice: 'person',
      })),
    remove: list.remove,
  });
}
