// All feeds as senses: those that plugins define, and those that the owner follows.
import { isPublic } from '../../../lib/audience.ts';
import { cut } from '../../../lib/text.ts';
import { keyOfAddress } from '../../../lib/typed-target.ts';
import type { Feed } from '../../../parsers/feed.ts';
import type { Store } from '../../../store/types.ts';
import type { Sense } from '../leads.ts';
import { allFollowed } from '../queries.ts';
import { type Followed, MAX_TITLE_LENGTH } from './state.ts';

export interface FeedSense {
  key: number;
  feed: string;
  /** Its name is the owner's alone, and stays out of the story. */
  isPrivate: boolean;
  sense: Sense;
}

type Poll = (address: string) => Promise<Feed>;

function senseOf({ id, target, title }: Followed, poll: Poll): Sense {
  const sense: Sense = {
    name: `feed-${id}`,
    label: title,

    async pull() {
      const feed = await poll(target);
      sense.label ??= cut(feed.title ?? '', MAX_TITLE_LENGTH) || undefined;

      return feed.items.flatMap(({ title, link, summary }) =>
        title && link ? [{ title, url: link, summary: summary ?? undefined }] : [],
      );
    },
  };
  return sense;
}

/** One for each feed, however often it is named. */
export function feedSensesOf(store: Store, defined: readonly Sense[], poll: Poll): FeedSense[] {
  const byKey = new Map<number, FeedSense>();

  function add(feed: string, sense: Sense, isPrivate: boolean) {
    const key = keyOfAddress(feed);
    if (!byKey.has(key)) byKey.set(key, { key, feed, sense, isPrivate });
  }

  for (const sense of defined) if (sense.feed) add(sense.feed, sense, false);
  for (const one of allFollowed(store, 'feed')) add(one.target, senseOf(one, poll), !isPublic(one));
  return [...byKey.values()];
}
