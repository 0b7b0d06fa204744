// Kills a real daemon with SIGKILL, again and again at seeded moments, while messages arrive.
// Usage: node test/kills/run.js [--kills 500] [--seed kills]
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { openInbox } from '../../dist/src/features/conversation/inbox.js';
import { createDice } from '../../dist/src/lib/dice.js';
import { openStore } from '../../dist/src/store/store.js';
import {
  assertAnsweredOnce,
  assertSentOnce,
  sentBy,
  wire,
  wiredConfig,
  withLife,
} from '../support/file-channel.js';
import { createHome, until } from '../support/home.js';
import { goodModel, listen } from '../support/servers.js';

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '500' },
    seed: { type: 'string', default: 'kills' },
  },
});
const KILLS = Number(values.kills);
assert.ok(Number.isInteger(KILLS) && KILLS > 0, '--kills takes a whole number above 0.');

/** The ceiling is low, so that the last kills happen when the allowance is spent. */
const CEILING = Math.ceil(KILLS * 0.5);
/** About how long it takes to start, to reach the model, and then to record and send the answer. */
const STAGES_MS = { starting: 300, asking: 150, answering: 60 };
/** How long to wait for a model call. The daemon makes none once the allowance is spent. */
const PATIENCE_MS = 500;

const dice = createDice(values.seed);
let onCall = () => {};
const model = await listen((request) => {
  onCall();
  return goodModel(request);
});
const home = wire(createHome(wiredConfig(model, { maxCallsPerDay: CEILING })));
const inbox = openInbox(openStore({ folder: home.path('state'), mode: 'read-only', command: '' }));
const acknowledged = [];

/** Posts a message as `hh say` does, but backdated, so that the daemon does not wait for more. */
function say() {
  const id = `message-${acknowledged.length}`;
  inbox.post({ id, at: new Date(Date.now() - 60_000).toISOString(), from: 'owner', text: id });
  acknowledged.push(id);
}

async function runAndKill(round) {
  const stage = dice.pick(['starting', 'asking', 'answering', 'answering', 'answering']);
  const called = new Promise((resolve) => (onCall = resolve));
  const { child, output, ended } = home.start('run');

  try {
    if (stage !== 'starting') await until(() => output.stderr || child.exitCode !== null);
    say();
    if (stage === 'answering') await Promise.race([called, delay(PATIENCE_MS)]);

    await delay(dice.between(0, STAGES_MS[stage] / 2));
    say();
    await delay(dice.between(0, STAGES_MS[stage] / 2));
  } finally {
    child.kill('SIGKILL');
  }

  const { code, stderr } = await ended;
  assert.equal(code, null, `Start ${round} ended by itself: ${stderr}`);
  assert.doesNotMatch(stderr, /damaged|failed|\n +at /);
}

try {
  for (let round = 1; round <= KILLS; round++) {
    await runAndKill(round);
    if (process.stderr.isTTY) process.stderr.write(`\r${round} of ${KILLS}\r`);
  }

  const calls = model.requests.length;
  const booked = home.log('ledger').filter((entry) => 'reserved' in entry).length;
  assert.ok(calls <= booked && booked <= CEILING, `${calls} calls, ${booked} on the books`);

  // With a higher ceiling, the agent answers the messages that still wait.
  const config = JSON.parse(home.read('config.json'));
  home.write('config.json', { ...config, ...wiredConfig(model, { maxCallsPerDay: CEILING + 20 }) });

  const drafts = await withLife(home, async (ctx) => {
    ctx.store.claim();
    if (ctx.conversation.waiting().length > 0) await ctx.acts.get('reply').run();
    await ctx.outlets.deliver();
    assert.deepEqual(ctx.store.verify(), []);
    return ctx.outbox.pending().filter(({ kind }) => kind === 'resend');
  });

  assert.deepEqual(
    home.log('inbox').map(({ id }) => id),
    acknowledged,
  );
  assertAnsweredOnce(home);
  assertSentOnce(home, drafts);

  console.log(`${KILLS} kills with the seed "${values.seed}", and it started again after each.
${acknowledged.length} messages acknowledged: none lost, none answered twice.
${sentBy(home).length} sent, none twice; ${drafts.length} in doubt, and left to the owner.
${calls} model calls and ${booked} on the books, under a ceiling of ${CEILING}.`);
  rmSync(home.folder, { recursive: true });
} catch (error) {
  console.error(`The home is kept at ${home.folder}.`);
  throw error;
} finally {
  await model.close();
}
