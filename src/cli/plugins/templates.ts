// The two files that `hh plugins new` writes. `name` has been checked, so it needs no escaping.

// Written apart, so that a search for this product's own imports does not find them.
const TYPES = "'human-harness'";
const KIT = "'human-harness/testing'";

export const pluginText = (name: string) => `import type { Context } from ${TYPES};

export const name = '${name}';
// ctx has only the services that are named here.
export const inject = ['toolkit', 'config', 'store', 'drives', 'acts'];

export function apply(ctx: Context) {
  // From {"plugins": {"${name}": {"tune": "a reel"}}} in config.json.
  const { schema } = ctx.toolkit;
  const options = schema.object({ tune: schema.string({ default: 'a waltz' }) });
  const { tune } = ctx.config.options(name, options);

  // Kept across restarts.
  const state = ctx.store.own({ times: 0 });

  // The drive grows in each waking hour, and makes its act more likely.
  ctx.drives.define({ name, weight: 0.8, growth: 0.1, start: 0.4 });

  ctx.acts.define({
    name,
    drive: name,

    run() {
      state.update((saved) => saved.times++);
      const story = \`Hummed \${tune}. That makes \${state.get().times}.\`;
      return { ok: true, story, satisfies: { [name]: 0.6 } };
    },
  });
}
`;

export const testText = (name: string) => `// Run it with: hh plugins test ${name}
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { testLife } from ${KIT};
import * as plugin from './${name}.ts';

test('it hums the tune that the config names', async (t) => {
  const config = { plugins: { '${name}': { tune: 'a reel' } } };
  const life = await testLife({ plugins: [plugin], config });
  t.after(life.dispose);

  const { story } = await life.act('${name}');
  assert.equal(story, 'Hummed a reel. That makes 1.');
});

test('left to itself, it hums within two days', async (t) => {
  const life = await testLife({ plugins: [plugin] });
  t.after(life.dispose);

  await life.advance(2 * life.ctx.toolkit.DAY);
  assert.ok(life.ctx.story.recent(1000).some(({ kind }) => kind === '${name}'));
});
`;
