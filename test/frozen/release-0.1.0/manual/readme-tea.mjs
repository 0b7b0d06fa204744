export const name = 'tea';
export const inject = ['drives', 'acts'];

export function apply(ctx) {
  ctx.drives.define({ name: 'thirst', label: 'thirsty', weight: 0.8, growth: 0.1, start: 0.2 });
  ctx.acts.define({
    name: 'brew', label: 'tea', drive: 'thirst', cost: 'free',
    affordance: () => 1,
    run: async () => ({ ok: true, note: 'tea', story: 'Made tea.', salience: 0.1, satisfies: { thirst: 0.5 } }),
  });
}
