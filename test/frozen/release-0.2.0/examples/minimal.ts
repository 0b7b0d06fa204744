// The smallest useful plugin: one drive, and one act that satisfies it. Copy it to start your own.
//
//   { "plugins": { "minimal": {} } }
import type { Context } from 'human-harness';

export const name = 'minimal';
export const inject = ['drives', 'acts'];

export function apply(ctx: Context) {
  ctx.drives.define({ name: 'stiffness', weight: 0.8, growth: 0.1, start: 0.4 });

  ctx.acts.define({
    name: 'stretch',
    drive: 'stiffness',
    run: () => ({
      ok: true,
      story: 'Stretched, as far as a program can.',
      satisfies: { stiffness: 0.6 },
    }),
  });
}
