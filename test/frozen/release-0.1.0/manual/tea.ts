// plugins/tea.ts
import type { Context } from 'human-harness';

export const name = 'tea';
export const inject = ['drives', 'acts'];

export function apply(ctx: Context) {
  ctx.drives.define({ name: 'thirst', label: 'thirsty', weight: 0.8, growth: 0.1, start: 0.2 });
  ctx.acts.define({
    name: 'brew',
    label: 'tea',
    drive: 'thirst',
    run: () => ({ ok: true, story: 'Made tea.', salience: 0.1, satisfies: { thirst: 0.5 } }),
  });
}
