// The intentions `follow` and `unfollow`: the owner asks in talk, and is told what was really done.
import type { Context } from '../../../kernel.ts';
import { OWNER } from '../../../lib/audience.ts';
import { codeOf, isFatal } from '../../../lib/fault.ts';
import { termCoverage } from '../../../lib/similarity.ts';
import { withoutUrls } from '../../../lib/text.ts';
import { mentionsPath, typedAddress } from '../../../lib/typed-target.ts';
import type { Locale } from '../../../locales/types.ts';
import type { IntentionKind, Proposal } from '../../intentions/kinds.ts';
import type { Intention } from '../../intentions/state.ts';
import { allFollowed } from '../queries.ts';
import { reasonFor } from '../request-kinds.ts';
import { checkAddress } from '../web/address-guard.ts';
import type { FollowList } from './list.ts';
import { matchFollowed } from './matching.ts';
import { MAX_FOLLOWED, type Wanted } from './state.ts';

declare module '../../../kernel.ts' {
  interface Events {
    /** The owner asked it to follow a site that has no feed. The answer is a sentence on what comes next. */
    'following/no-feed'(request: { intention: Intention; address: string }): string | undefined;
  }
}

/** When a name fits several, the person is told of this many. */
const MAX_NAMED = 5;

const nameOf = ({ title, target }: Wanted) => (title ? `${title} ( ${target} )` : target);

export function followKinds(ctx: Context, list: FollowList): IntentionKind[] {
  const { intentions, config } = ctx;
  const { kinds } = ctx.persona.locale.following;

  /** Only an address that the person wrote counts. The model may have put it in the subject. */
  function addressOf({ url, about, heard = '' }: Proposal): string | undefined {
    return url ?? (heard.includes(about) ? typedAddress(about) : undefined);
  }

  function checkAsker(proposal: Proposal, { following: say }: Locale) {
    if (proposal.person !== OWNER) return say.onlyOwner;

    const words = withoutUrls(`${proposal.about}\n${proposal.heard ?? ''}`);
    return !addressOf(proposal) && mentionsPath(words) ? say.noPaths : undefined;
  }

  function checkTarget(proposal: Proposal, locale: Locale) {
    const { about } = proposal;
    const address = addressOf(proposal);
    const isAddress = typedAddress(about) !== undefined || about.includes('://');
    if (!address) return isAddress ? locale.following.needsAddress : undefined;

    try {
      checkAddress(config.web, address);
    } catch (error) {
      return reasonFor(error, proposal, locale);
    }
  }

  async function follow(intention: Intention): Promise<string> {
    const locale = intentions.localeOf(intention);
    const say = locale.following;
    const address = addressOf(intention);
    let wanted: Wanted = { kind: 'topic', target: intention.about.replace(/[.。]$/, '') };

    try {
      if (address) wanted = await ctx.world.findFeed(address);
    } catch (error) {
      if (isFatal(error)) throw error;

      const isNoFeed = ['no-feed', 'not-a-feed'].includes(codeOf(error));
      const sequel =
        isNoFeed && address && (await ctx.serial('following/no-feed', { intention, address }));
      const why = isNoFeed
        ? locale.story.join([say.noFeed, sequel || ''])
        : reasonFor(error, intention, locale);
      return say.couldNot(`${address} `, why);
    }
    if (!intentions.isCurrent(intention)) return '';

    const from = [intention.id, ...(intention.from ?? [])];
    const [result] = list.add([wanted], { origin: 'owner', audience: OWNER, from });

    if (result?.status === 'already') return say.already(nameOf(result));
    if (result?.status === 'followed') {
      return address ? say.followsFeed(nameOf(result)) : say.followsTopic(result.target);
    }
    const why = result?.code === 'full' ? say.full(MAX_FOLLOWED[wanted.kind]) : result?.cause;
    return say.couldNot(nameOf(wanted), why ?? '');
  }

  function unfollow(intention: Intention): string {
    const say = intentions.localeOf(intention).following;
    const { about } = intention;
    const asked = addressOf(intention) ?? about;
    const all = allFollowed(ctx.store).filter(({ kind }) => kind !== 'folder');

    // "The Almanac's feed" and "Almanac" both mean "The Almanac".
    function isAlike({ kind, target, title }: Wanted) {
      const name = kind === 'topic' ? target : (title ?? '');
      const core = about.replace(say.feedWords, ' ');
      return asked === about && termCoverage(core, name) === 1;
    }

    const exact = matchFollowed(all, asked);
    const found = exact.length > 0 ? exact : all.filter(isAlike);
    const [only] = found;

    if (found.length > 1) return say.which(found.slice(0, MAX_NAMED).map(nameOf));
    if (!only) {
      const isConfigured = matchFollowed(list.configured(), asked).length > 0;
      return isConfigured ? say.inConfig(asked) : say.notFollowed(asked);
    }

    list.remove(new Set([only.id]));
    return say.unfollowed(nameOf(only));
  }

  return [
    {
      name: 'follow',
      description: kinds.follow,
      isListedLast: true,
      lacks: (locale) => (config.web.enabled ? undefined : locale.intentions.noWeb),
      check: (proposal, locale) => checkAsker(proposal, locale) ?? checkTarget(proposal, locale),
      keep: follow,
    },
    {
      name: 'unfollow',
      description: kinds.unfollow,
      isListedLast: true,
      check: checkAsker,
      keep: unfollow,
    },
  ];
}
