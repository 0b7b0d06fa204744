export const name = 'hum';
export const inject = ['drives', 'acts', 'clock', 'time', 'config'];
export function apply(ctx) {
  ctx.drives.define({ name: 'music', weight: 0.8, growth: 0.05, start: 1 });
  ctx.acts.define({
    name: 'hum',
    drive: 'music',
    run: () => ({ ok: true, story: 'Hummed a tune.', satisfies: { music: 0.8 } }),
  });
  
}
