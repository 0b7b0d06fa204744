// The cards that the agent has grown. Their functions give only data, which is rendered here.
import { runningOfKind } from '../../features/growth/queries.ts';
import type { Context, Undo } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import { meter } from '../helpers/markup.ts';

export function grown(ctx: Context) {
  const defined = new Map<string, Undo>();

  async function render(name: string) {
    const { text = '', rows = [], failure } = (await ctx.serial('growth/card', name)) ?? {};
    if (failure) return html`<p class="error">${failure}</p>`;

    const items = rows.map(
      ({ label, value, share }) => html`<li>
        <span>${label}</span>${share === undefined ? html`<span></span>` : meter(share)}<small>${value}</small>
      </li>`,
    );
    return html`<p>${text}</p><ul class="bars">${items}</ul>`;
  }

  function sync() {
    const names = runningOfKind(ctx.store, 'card').map(({ name }) => name);

    for (const [name, undo] of defined) {
      if (!names.includes(name) && defined.delete(name)) void undo();
    }
    for (const name of names.filter((one) => !defined.has(one))) {
      const title = name.replaceAll('-', ' ');
      const card = {
        name: `grown-${name}`,
        title,
        view: 'mind',
        render: () => render(name),
      } as const;
      defined.set(name, ctx.panel.cards.define(card));
    }
  }

  ctx.on('panel/visited', sync);
}
