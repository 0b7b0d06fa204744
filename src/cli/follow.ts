// `hh follow`: follows a feed, a site, an OPML file, a folder or a topic, or lists what is followed.

import { existsSync, statSync } from 'node:fs';
import { listFollowed } from '../features/reading/following/queries.ts';
import type { FollowResult, Wanted } from '../features/reading/following/state.ts';
import { OWNER, PUBLIC } from '../lib/audience.ts';
import { codeOf, Fault, messageOf } from '../lib/fault.ts';
import { cut, oneLine } from '../lib/text.ts';
import { t } from '../lib/translate.ts';
import { looksLikePath, typedAddress } from '../lib/typed-target.ts';
import type { Subscription } from '../parsers/opml.ts';
import { askLife, refuseSimulated } from './ask.ts';
import type { Input } from './commands.ts';
import { describeGrownSenses, describeSenseOf } from './follow/grown.ts';
import { nameOf, renderListing, type Say, wordsFor } from './follow/listing.ts';
import { checkFolder, pathOf, readOpml } from './follow/local.ts';
import { openFiles, withService } from './open.ts';
import { printJson, shellQuote, show, warn } from './print.ts';

const TOPIC_HINT = t`If it is a topic, add --topic.`;

export function record(input: Input, wanted: readonly Wanted[]): Promise<FollowResult[]> {
  const audience = input.flags.private ? OWNER : PUBLIC;
  return askLife(input, 'follow', { wanted: JSON.stringify(wanted), audience });
}

export function renderOne(result: FollowResult, say: Say): string {
  const { kind, status, audience } = result;
  const topicNote = audience === PUBLIC ? say.publicTopic : say.privateTopic;
  const note = { feed: '', folder: say.folder, topic: topicNote }[kind];
  const heading = status === 'already' ? say.already : say.followed;
  return `${heading(say.kinds[kind], nameOf(result))}\n${note}`.trim();
}

function renderImport(results: readonly FollowResult[], say: Say): string {
  const having = (status: string) => results.filter((one) => one.status === status);
  const [added, refused] = [having('followed'), having('refused')];

  return [
    say.imported(added.length, having('already').length, refused.length),
    ...refused.map((one) => `  ${cut(nameOf(one), 300)}: ${one.cause}`),
    ...(added.length > 0 ? [say.checkedLater] : []),
  ].join('\n');
}

async function followOne(input: Input, wanted: Wanted, say: Say) {
  const results = await record(input, [wanted]);
  const [result] = results as [FollowResult];
  if (result.status === 'refused') refuse(input, result);

  show(input.flags.json, results, () => renderOne(result, say));
}

function refuse({ flags }: Input, result: FollowResult, hint = ''): never {
  if (flags.json) printJson([result]);
  throw new Fault('unfollowed', t`Not followed: ${result.cause}. ${hint}`.trim());
}

/** The search runs here and not in the daemon, which would have to stop for it. */
async function followSite(input: Input, typed: string, address: string, say: Say) {
  const wanted = await withService(input, 'world', async ({ world, net, store }) => {
    try {
      return await world.findFeed(address);
    } catch (error) {
      const cause = net.scrub(messageOf(error));
      const hints = [
        !/[/:]/.test(typed) && TOPIC_HINT,
        codeOf(error) === 'no-feed' &&
          (describeSenseOf(store, address) ??
            t`It can grow a sense for such a site: hh evolve --request ${shellQuote(`follow ${address}`)}`),
      ];
      const result: FollowResult = { kind: 'feed', target: address, status: 'refused', cause };
      refuse(input, result, hints.filter(Boolean).join(' '));
    }
  });
  await followOne(input, wanted, say);
}

async function followAll(input: Input, subscriptions: readonly Subscription[], say: Say) {
  const wantedOf = ({ address, title, site }: Subscription): Wanted => ({
    kind: 'feed',
    target: typedAddress(address) ?? address,
    title,
    site: site && typedAddress(site),
  });

  const feeds = subscriptions.filter(({ flaw }) => !flaw).map(wantedOf);
  const flawed = subscriptions
    .filter(({ flaw }) => flaw)
    .map((one): FollowResult => ({ ...wantedOf(one), status: 'refused', cause: one.flaw }));

  const results = [...(await record(input, feeds)), ...flawed];
  show(input.flags.json, results, () => renderImport(results, say));
  if (results.every(({ status }) => status === 'refused')) process.exitCode = 1;
}

export async function run(input: Input) {
  const { args, flags } = input;
  const view = openFiles(input, warn);
  const say = await wordsFor(view);
  if (args.length === 0)
    return show(flags.json, listFollowed(view), (all) =>
      renderListing(all, say, describeGrownSenses(view.store)),
    );

  const typed = args.join(' ');
  const topic: Wanted = { kind: 'topic', target: oneLine(typed) };
  refuseSimulated(input);
  if (!topic.target) throw new Fault('usage', t`Say what to follow. See "hh follow --help".`);
  if (flags.topic) return followOne(input, topic, say);

  if (args.length > 1 && args.some((arg) => arg.includes('://'))) {
    throw new Fault('usage', t`Give one address at a time, or an OPML file.`);
  }

  const path = pathOf(typed);
  if (existsSync(path)) {
    if (!statSync(path).isDirectory()) return followAll(input, readOpml(path), say);

    checkFolder(path, view.config.paths);
    return followOne(input, { kind: 'folder', target: path }, say);
  }

  const address = typedAddress(typed);
  if (address) return followSite(input, typed, address, say);
  if (/^(?!file:)\w+:\/\//i.test(typed)) {
    throw new Fault('usage', t`"${cut(typed, 80)}" is not an http or https address.`);
  }
  if (looksLikePath(topic.target)) {
    throw new Fault('usage', t`There is no file or folder ${path}. ${TOPIC_HINT}`);
  }
  return followOne(input, topic, say);
}
