// Helpers for the growth tests: plugin drafts, and a home whose scripted model returns them.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { engineAt, homeFor } from './home.js';
import { completion, goodModel, promptName, serve } from './servers.js';

export const NO_SANDBOX = !existsSync('/usr/bin/bwrap') && 'it needs bubblewrap';

export function pluginWith({
  story = 'Hummed a tune.',
  weight = 0.8,
  satisfies = 0.8,
  more = '',
} = {}) {
  return `export const name = 'hum';
export const inject = ['drives', 'acts', 'clock', 'time', 'config'];
export function apply(ctx) {
  ctx.drives.define({ name: 'music', weight: ${weight}, growth: 0.05, start: 1 });
  ctx.acts.define({
    name: 'hum',
    drive: 'music',
    run: () => ({ ok: true, story: '${story}', satisfies: { music: ${satisfies} } }),
  });
  ${more}
}
`;
}

export const TEST = `import assert from 'node:assert';
import { test } from 'node:test';
import { life } from './life.mjs';
test('it hums', async () => assert.match((await (await life()).acts.get('hum').run()).story, /Hummed/));
`;

export const filesOf = (plugin, test = TEST) => ({
  files: [
    { path: 'plugin.mjs', text: plugin },
    { path: 'plugin.test.mjs', text: test },
  ],
});

/** `drafts` are the builder's answers in order. The last one repeats. */
export async function growingHome(t, drafts, config = {}) {
  const script = {
    assess: { assessment: 'I never hum.', mistaken: 'none', why: '' },
    plan: { tasks: [{ name: 'hum', purpose: 'To hum.', design: 'An act that hums.' }], help: [] },
    drafts,
  };

  const model = await serve(t, async (request) => {
    const name = promptName(request);
    if (name === 'build' || name === 'repair') {
      return completion(script.drafts.length > 1 ? script.drafts.shift() : script.drafts[0]);
    }
    const answer = typeof script[name] === 'function' ? await script[name](request) : script[name];
    return name in script ? answer && completion(answer) : goodModel(request);
  });

  const engine = engineAt(model, config.engine);
  const home = homeFor(t, { web: { enabled: false }, ...config, engine });
  const prompts = (name) =>
    model.requests
      .filter((request) => promptName(request) === name)
      .map(({ json }) => json.messages.at(-1).content);
  return { home, script, prompts };
}

/** A plan of one task. */
export const planOf = (task, more) => ({
  tasks: [{ purpose: 'To do better.', design: 'As wished.', ...task }],
  help: [],
  ...more,
});

/** Approves the one draft of this kind, and returns it. */
export async function approveDraft(home, kind) {
  const drafts = (await home.json('outbox')).filter((draft) => draft.kind === kind);
  assert.equal(drafts.length, 1, `drafts of the kind ${kind}`);
  assert.equal((await home.hh('approve', drafts[0].id)).code, 0);
  return drafts[0];
}

export const REFUSED_DRAFT = { files: [{ path: '../x', text: '' }] };

/** Each draft fails in its own way. Returns the failure text of each repair prompt. */
export async function failuresOf(t, drafts) {
  const { home, prompts } = await growingHome(t, [...drafts, REFUSED_DRAFT]);
  const { tasks } = await home.json('evolve');

  assert.equal(tasks[0].outcome, 'reverted');
  assert.deepEqual([await home.json('outbox'), existsSync(home.path('state/grown'))], [[], false]);
  return {
    home,
    failures: prompts('repair').map((text) => /<failure>\n(.*)\n<\/failure>/s.exec(text)[1]),
  };
}
