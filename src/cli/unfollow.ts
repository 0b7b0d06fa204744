// `hh unfollow`: stops following one thing, or all the feeds of an OPML file.

import { existsSync, statSync } from 'node:fs';
import { type Listed, listFollowed } from '../features/reading/following/queries.ts';
import type { Followed } from '../features/reading/following/state.ts';
import { matchFollowed } from '../features/reading/queries.ts';
import { Fault } from '../lib/fault.ts';
import { cut, oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { keyOfAddress, typedAddress } from '../lib/typed-target.ts';
import { askLife } from './ask.ts';
import type { Input } from './commands.ts';
import { describeSenseOf } from './follow/grown.ts';
import { nameOf, wordsFor } from './follow/listing.ts';
import { pathOf, readOpml } from './follow/local.ts';
import { openFiles } from './open.ts';
import { show, warn } from './print.ts';

const HINT = t`"hh follow" lists what it follows.`;
const MAX_NAMED = 10;

function feedsIn(file: string, all: readonly Listed[]): Listed[] {
  const keys = readOpml(file).map(({ address }) => keyOfAddress(typedAddress(address) ?? address));
  return all.filter(({ target, inConfig }) => !inConfig && keys.includes(keyOfAddress(target)));
}

function find(typed: string, all: readonly Listed[]): Listed[] {
  const path = pathOf(typed);
  const named = matchFollowed(all, typed);
  const found = named.length > 0 ? named : all.filter(({ target }) => target === path);
  const followed = found.filter(({ inConfig }) => !inConfig);

  if (followed.length > 1) {
    const lines = followed.slice(0, MAX_NAMED).map((one) => `  ${one.id}  ${nameOf(one)}`);
    const heading = t`That fits ${followed.length}. Give the id of one:`;
    throw new Fault('usage', [heading, ...lines].join('\n'));
  }
  if (found.length > 0 && followed.length === 0) {
    throw new Fault('usage', t`That feed is in the config. Take it out of "plugins.rss.feeds".`);
  }

  const isFile = found.length === 0 && existsSync(path) && statSync(path).isFile();
  return isFile ? feedsIn(path, all) : followed;
}

export async function run(input: Input) {
  const typed = input.args.join(' ');
  if (!typed.trim()) throw new Fault('usage', t`Say what to unfollow. ${HINT}`);

  const view = openFiles(input, warn);
  const say = await wordsFor(view);
  const ids = find(typed, listFollowed(view)).map(({ id }) => id);
  if (ids.length === 0) {
    const grown = describeSenseOf(view.store, typedAddress(typed));
    throw new Fault('absent', grown ?? t`It does not follow "${cut(oneLine(typed), 80)}". ${HINT}`);
  }

  const removed = await askLife<Followed[]>(input, 'unfollow', { ids: ids.join(' ') });
  show(input.flags.json, removed, ([first, second]) =>
    first && !second
      ? say.unfollowed(say.kinds[first.kind], nameOf(first))
      : say.unfollowedFeeds(removed.length),
  );
}
