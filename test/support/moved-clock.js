import { MINUTE } from '../../dist/src/lib/units.js';
import { sentBy, wire, wiredConfig } from './file-channel.js';
import { homeFor, OUTSIDE } from './home.js';
import { goodModel, serve } from './servers.js';

export const NOON = Date.parse('2027-03-01T12:00:00Z');
export const MAX_CALLS = 60;
export const DOWN = { status: 503, body: { error: { message: 'Down.' } } };

export const realNow = Date.now;

export async function movedClockHome(t, { answer = goodModel, config } = {}) {
  const clock = { now: NOON };
  Date.now = () => clock.now;
  t.after(() => (Date.now = realNow));

  const model = await serve(t, answer);
  const settings = {
    ...wiredConfig(model, { maxCallsPerDay: MAX_CALLS }),
    disable: [...OUTSIDE, 'plugin:growth'],
    ...config,
  };
  const home = wire(homeFor(t, settings), 'UTC');

  const counts = () => ({
    steps: home.log('trace').filter(({ event }) => event === 'act').length,
    calls: model.requests.length,
    messages: sentBy(home).length,
    dreams: home.log('story').filter(({ kind }) => kind === 'dream').length,
  });

  /** Runs the loop for `span` ms on the fake clock, and counts what the agent did. */
  async function live(ctx, span) {
    const [before, end] = [counts(), clock.now + span];
    ctx.time.sleep = async (ms) => {
      clock.now += Math.max(1, Math.ceil(ms));
    };
    await ctx.life.live({ until: () => end });
    ctx.store.commit();
    return Object.fromEntries(Object.entries(counts()).map(([key, n]) => [key, n - before[key]]));
  }

  /** Moves the clock during the loop's first wait, as happens to a running daemon. */
  function jumpWhileLiving(ctx, by) {
    let end = Infinity;
    ctx.time.sleep = async (ms) => {
      clock.now += end === Infinity ? by : Math.max(1, Math.ceil(ms));
      end = Math.min(end, clock.now + 10 * MINUTE);
    };
    return ctx.life.live({ until: () => (clock.now >= end ? 0 : Infinity) });
  }
  return { home, clock, counts, live, jumpWhileLiving };
}

/** Replaces the owner's channel with one that fails while `isDown` is true. */
export function flakyChannel(ctx) {
  const line = { isDown: true, tries: 0, sent: [] };
  ctx.outlets.channels.define({
    name: 'flaky',
    send({ text }) {
      line.tries++;
      if (line.isDown) throw new Error('the network is down');
      line.sent.push(text);
    },
  });
  ctx.conversation.hear({ from: 'owner', text: 'Hello?', via: 'flaky' });
  return line;
}
