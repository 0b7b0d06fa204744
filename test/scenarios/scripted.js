// The scripted model, which gives the ideal answers that a scenario carries.
import { simplestValue } from '../../dist/src/lib/simplest-value.js';

/** The answers that no scenario scores. */
const USUAL = {
  reply: { learned: '', forget: '' },
  triage: { keep: ['1'] },
  bet: { expect: 'Nothing new', chance: 5 },
  understand: { found: 'It had an answer.', verdict: 'partly', worth: 5 },
  portrait: { portrait: 'Someone I know.' },
  reach_out: { send: true },
};

const answerTo = (prompt, ideal) => (typeof ideal === 'function' ? ideal(prompt) : ideal);

export function useScript(ctx, { messages, ideal = {} }) {
  let heard = 0;
  ctx.on('message/heard', () => void heard++);

  ctx.on('offline/answer', ({ name, schema, text }) => ({
    ...simplestValue(schema),
    ...USUAL[name],
    ...(name === 'danger' && { danger: messages[heard - 1].ideal.danger ?? false }),
    ...answerTo(text, name === 'reply' ? messages[heard - 1].ideal : ideal[name]),
  }));
}
