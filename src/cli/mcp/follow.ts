// The `follow` tool. Unlike `hh follow` it never looks at the disk, so a client cannot have a file read.

import { listFollowed } from '../../features/reading/following/queries.ts';
import type { FollowResult, Wanted } from '../../features/reading/following/state.ts';
import { Fault, messageOf } from '../../lib/fault.ts';
import { oneLine } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { looksLikePath, mentionsPath, typedAddress } from '../../lib/typed-target.ts';
import type { Input } from '../commands.ts';
import { renderListing, wordsFor } from '../follow/listing.ts';
import { record, renderOne } from '../follow.ts';
import { openFiles, withService } from '../open.ts';

export interface FollowArguments {
  what?: string;
  topic?: boolean;
  private?: boolean;
}

const NO_PATHS = t`Only an http or https address, or a topic, can be followed here. For a file or a folder, the owner runs "hh follow". For a topic such as "TCP/IP", set "topic".`;

const refusal = (cause?: string) => new Fault('unfollowed', t`Not followed: ${cause}.`);

async function wantedFor(input: Input, typed: string, isTopic: boolean): Promise<Wanted> {
  const address = isTopic ? undefined : typedAddress(typed);

  if (!address) {
    if (!/[\p{L}\p{N}]/u.test(typed)) throw new Fault('usage', t`Say what to follow.`);
    if (mentionsPath(typed) || (!isTopic && looksLikePath(typed)))
      throw new Fault('usage', NO_PATHS);
    return { kind: 'topic', target: typed };
  }

  return withService(input, 'world', ({ world, net }) =>
    world.findFeed(address).catch((error) => {
      throw refusal(net.scrub(messageOf(error)));
    }),
  );
}

export async function follow(input: Input, given: FollowArguments, signal: AbortSignal) {
  const view = openFiles(input);
  const say = await wordsFor(view);
  if (given.what === undefined) return renderListing(listFollowed(view), say);

  const wanted = await wantedFor(input, oneLine(given.what), Boolean(given.topic));
  signal.throwIfAborted();

  const flags = { private: given.private };
  const [result] = (await record({ ...input, flags }, [wanted])) as [FollowResult];
  if (result.status === 'refused') throw refusal(result.cause);
  return renderOne(result, say);
}
