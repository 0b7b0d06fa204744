// A scripted life with a person in it: the test gives each message and the model's answer to it.
import { MINUTE } from '../../dist/src/lib/units.js';
import { scriptedLife } from './scripted-life.js';
import { ANSWERS } from './servers.js';

/** The text between a prompt's tags, or an empty string. */
export const tagged = (prompt, tag) =>
  new RegExp(`<${tag}>\\n(.*?)\\n</${tag}>`, 's').exec(prompt)?.[1] ?? '';

export const remind = (about, when, more) => ({ kind: 'remind', about, when, ...more });

/** The life starts on Monday 2027-03-01 at 08:00 UTC, unless `options.start` says otherwise. */
export async function talkingLife(t, config = {}, options = {}) {
  const engine = { maxUsdPerDay: 50, ...config.engine };
  const life = await scriptedLife(t, { ...config, engine }, options);
  const { ctx, answers, act, seen } = life;

  const sent = [];
  ctx.on('message/said', (message) => sent.push(message));

  /** Resolves to the text that is sent back. `given` has the fields of the model's answer. */
  async function say(text, given = {}, from = 'owner') {
    const before = sent.length;
    answers.reply = typeof given === 'function' ? given : { ...ANSWERS.reply, ...given };
    ctx.conversation.hear({ from, text });

    await act(ctx.acts.get('urgent_reply').due() === undefined ? 'reply' : 'urgent_reply');
    return sent[before]?.text;
  }

  /** Says something that the model answers with these intentions. */
  const ask = (text, intends, from) =>
    say(text, { reply: 'Right.', intends: [intends].flat() }, from);

  /** Resolves to the prompt by which a message is answered. */
  async function promptFor(text, from) {
    await say(text, { reply: 'Hm.' }, from);
    return seen('reply').at(-1);
  }

  /** Runs the loop, and resolves to the messages that were sent meanwhile. */
  async function live(ms = MINUTE) {
    const [before, end] = [sent.length, ctx.time.now() + ms];
    // Not the kit's `advance`, because some tests make an act fail, to see what the life does then.
    await ctx.life.live({ until: () => end });
    return sent.slice(before);
  }

  function stored() {
    ctx.store.commit();
    return JSON.parse(ctx.store.read('intentions.json') ?? '{}').intentions ?? [];
  }

  return { ...life, sent, say, ask, promptFor, live, stored, open: () => ctx.intentions.open() };
}
