// plugins/kettle.ts
import type { Context } from 'human-harness';

export const name = 'kettle';
export const inject = ['panel', 'story', 'conversation'];

export function apply(ctx: Context) {
  const { html, cards, routes } = ctx.panel;

  cards.define({
    name: 'kettle',
    title: 'Kettle',
    render() {
      const cups = ctx.story.ofDay(ctx.story.today()).filter(({ kind }) => kind === 'brew');
      return html`<p>Cups today: ${cups.length}</p>
        <form method="post" action="/kettle">
          <input name="tea" aria-label="Which tea?"> <button>Suggest</button> <output></output>
        </form>`;
    },
  });

  routes.define({
    name: 'kettle',
    path: '/kettle',
    method: 'POST',
    handle({ body }) {
      ctx.conversation.hear({ from: 'owner', text: `How about some ${body.tea}?`, via: 'cli' });
      return 'Asked.';
    },
  });
}
