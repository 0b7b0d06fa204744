// A home for the tests of durability: it is about noon there, and its one channel is a file.

import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { assemble } from '../../dist/src/boot.js';
import { goodModel, serve } from './servers.js';
import './app.js';
import { engineAt, homeFor } from './home.js';

export const FAULTS = { NODE_OPTIONS: `--import=${new URL('faults.js', import.meta.url)}` };

const WIRE = `
  import { appendFileSync } from 'node:fs';
  export const name = 'wire';
  export const inject = ['config', 'outlets'];
  export function apply(ctx) {
    const file = ctx.config.paths.home + '/sent.jsonl';
    ctx.outlets.channels.define({
      name: 'wire',
      send: (message) => appendFileSync(file, JSON.stringify(message) + '\\n'),
    });
  }`;

export const wiredConfig = (model, engine) => ({
  engine: engineAt(model, engine),
  web: { enabled: false },
  outbound: { toOwner: { channel: 'wire' }, toWorld: { channel: 'wire' }, quietHours: false },
});

/** A zone where it is noon, so that neither bedtime nor a new allowance comes during a test. */
function zoneAtNoon() {
  const behind = new Date().getUTCHours() - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

export function wire(home, timezone = zoneAtNoon()) {
  home.write('persona/persona.json', { name: 'Test', timezone });
  home.write('plugins/wire.mjs', WIRE);
  return home;
}

export const sentBy = (home) => (existsSync(home.path('sent.jsonl')) ? home.log('sent', '.') : []);

/** Boots the agent in this process, runs `work`, and shuts down. */
export async function withLife(home, work) {
  const { ctx } = await assemble({ home: home.folder, warn: assert.fail });
  try {
    return await work(ctx);
  } finally {
    await ctx.dispose();
  }
}

export const answeredIds = (home) => home.log('messages').flatMap(({ replyTo = [] }) => replyTo);

export function assertAnsweredOnce(home) {
  const heard = home.log('inbox').map(({ id }) => id);
  assert.deepEqual(answeredIds(home).sort(), heard.sort());
}

/** Asserts that each message was sent once or, if a kill left the result unknown, became a draft. */
export function assertSentOnce(home, drafts = []) {
  const sent = sentBy(home).map(({ id }) => id);
  const inDoubt = drafts.filter(({ kind }) => kind === 'resend').map(({ data }) => data.id);
  const said = home.log('messages').filter(({ to }) => !to.startsWith('cli:'));

  assert.equal(new Set(sent).size, sent.length, 'something was sent twice');
  assert.deepEqual(new Set([...sent, ...inDoubt]), new Set(said.map(({ id }) => id)));
}

export async function exchange(ctx, text) {
  ctx.conversation.hear({ from: 'owner', text });
  await ctx.life.runSteps(1);
}

export async function homeAfterReply(t) {
  const home = wire(homeFor(t, wiredConfig(await serve(t, goodModel))));
  await withLife(home, (ctx) => exchange(ctx, 'Hello.'));
  return home;
}
