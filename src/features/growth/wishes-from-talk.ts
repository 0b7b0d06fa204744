// Wishes that the owner makes in talk: the intention `wish`, and a site that they asked it to follow in vain.
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { cut } from '../../lib/text.ts';
import type { Intention } from '../intentions/state.ts';
import { senseOf } from './queries.ts';
import { MAX_WISH_LENGTH } from './state.ts';
import { addWish } from './wishes.ts';

const textOf = ({ about, url = '', heard = '' }: Intention) => `${about} ${url}\n${heard}`.trim();

/** The wishes that are still only intentions. */
export const wishesInTalk = ({ intentions }: Context) =>
  intentions.open().filter(({ kind }) => kind === 'wish');

export function takeWishesFromTalk(ctx: Context) {
  const { config, intentions } = ctx;

  /** Returns what the owner is told. Forgetting their message forgets the wish. */
  function wishFor(intention: Intention, text: string): string {
    const { id, from = [] } = intention;
    addWish(ctx, {
      id: `talk:${id}`,
      by: 'owner',
      text: cut(text, MAX_WISH_LENGTH),
      from: [id, ...from],
    });

    const say = intentions.localeOf(intention).growth;
    return config.growth.enabled ? say.wishTaken : say.wishKept;
  }

  intentions.kinds.define({
    name: 'wish',
    description: ctx.persona.locale.growth.wishKind,
    isListedLast: true,
    check: ({ person }, { growth }) => (person === OWNER ? undefined : growth.onlyOwnerWishes),

    keep(intention) {
      const whatNext = wishFor(intention, textOf(intention));
      return intentions.localeOf(intention).growth.yourWish(intention.about, whatNext);
    },
  });

  // A round may start before the agent has taken a step, as after `hh ask` with no daemon.
  ctx.requests.define({
    name: 'take-wishes',
    run() {
      for (const intention of wishesInTalk(ctx)) {
        wishFor(intention, textOf(intention));
        intentions.keep(intention);
      }
    },
  });

  ctx.on('following/no-feed', ({ intention, address }) => {
    if (senseOf(ctx.store, address)) return intentions.localeOf(intention).growth.hasSense;
    return wishFor(intention, ctx.persona.locale.growth.wishToFollow(address));
  });
}
