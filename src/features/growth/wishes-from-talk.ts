// Wishes that the owner makes in talk: the intention `wish`, and a site that they asked it to follow in vain.
import type { Context } from '../../kernel.ts';
import { OWNER } from '../../lib/audience.ts';
import { cut } from '../../lib/text.ts';
import type { Intention } from '../intentions/state.ts';
import { MAX_WISH_LENGTH } from './state.ts';
import { addWish } from './wishes.ts';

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
      const { about, url = '', heard = '' } = intention;
      const whatNext = wishFor(intention, `${about} ${url}\n${heard}`.trim());
      return intentions.localeOf(intention).growth.yourWish(about, whatNext);
    },
  });

  ctx.on('following/no-feed', ({ intention, address }) =>
    wishFor(intention, ctx.persona.locale.growth.wishToFollow(address)),
  );
}
