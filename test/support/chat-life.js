// A life on a chat app that exists only in this process, with a scripted model and a clock that the test moves.
import { createMembers } from '../../dist/src/features/conversation/chats/members.js';
import { openProgress } from '../../dist/src/features/conversation/chats/progress.js';
import { createReceiver } from '../../dist/src/features/conversation/chats/receiving.js';
import { createRevising } from '../../dist/src/features/conversation/revising.js';
import { knowingLife } from './knowing-life.js';
import { ANSWERS } from './servers.js';

export const [OLIVE, GUS, STAN] = ['Olive', 'Gus', 'Stan'].map((name) => ({ id: name, name }));
export const GARDEN = { id: 'garden', name: 'Garden' };
export const GROUP = 'app:group:garden';

export async function chatLife(t, config, options) {
  const life = await knowingLife(t, config, options);
  const { ctx, answers, act, sent, seen } = life;
  const { conversation } = ctx;

  // A simulation starts no listener, so this does what `chats.define` would. The life's own handlers stay.
  const app = { name: 'app', listed: { owner: OLIVE.id, guests: [GUS.id], groups: [GARDEN.id] } };
  const withoutHandlers = { ...ctx, on() {}, requests: { ...ctx.requests, define() {} } };
  const hear = createReceiver(ctx, {
    ...{ app, conversation, signal: new AbortController().signal },
    members: createMembers(ctx, app),
    progress: openProgress(ctx.store, app.name),
    revising: createRevising(withoutHandlers, conversation),
  });

  let count = 0;

  /** Resolves to the event. */
  async function deliver({ sender = OLIVE, group, ...fields }) {
    const chat = group?.id ?? sender.id;
    const usual = { type: 'message', id: `${++count}`, at: ctx.time.now(), text: '' };
    const event = { ...usual, chat, group, sender, ...fields };
    await hear(event);
    return event;
  }

  /** Answers what waits, with these fields from the model. Resolves to what is sent, and its prompt. */
  async function answer(given = {}) {
    const before = sent.length;
    answers.reply = typeof given === 'function' ? given : { ...ANSWERS.reply, ...given };
    await act('reply');
    return { text: sent[before]?.text, prompt: seen('reply').at(-1) };
  }

  async function exchange(fields, given) {
    const event = await deliver(fields);
    return { event, ...(await answer(given)) };
  }

  return { ...life, deliver, answer, exchange };
}

export const fileOf = (kind, content, more) => ({
  kind,
  download: async () => Buffer.from(content, 'latin1'),
  ...more,
});
