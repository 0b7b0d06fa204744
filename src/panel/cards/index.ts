// The built-in cards. They are a plugin like anyone's, which only `hh serve` loads.
import type { Context } from '../../kernel.ts';

export const name = 'cards';
export const inject = ['persona', 'story', 'panel'];

export function apply(ctx: Context) {
  const { html } = ctx.panel;
  ctx.panel.cards.define({
    name: 'day',
    area: 'main',
    render: () => ctx.story.ofDay(ctx.story.today()).map(({ text }) => html`<p>${text}</p>`),
  });
}
