// A talking life in which the test also gives the facts that the model finds, and its portraits.
import { numbersOf } from '../scenarios/ideal.js';
import { talkingLife } from './talking-life.js';

export async function knowingLife(t, config, options) {
  const life = await talkingLife(t, config, options);
  const { ctx, answers, act, say } = life;

  // Until then, a simulated life writes no file.
  ctx.store.claim();

  answers.portrait = { portrait: 'Someone I know.', words: [] };

  /** A fact's `replaces`, and `wrong`, are patterns for facts that are known. */
  async function tell(text, facts, { from = 'owner', wrong } = {}) {
    answers.facts = ({ text: prompt }) => ({
      facts: facts.map(({ replaces, ...fact }) => ({
        ...fact,
        replaces: replaces ? numbersOf(prompt, replaces)[0] : 'none',
      })),
      wrong: wrong ? numbersOf(prompt, wrong) : [],
    });

    await say(text, { reply: 'Noted.', learned: text }, from);
    await act('note_facts');
  }

  /** Resolves to the answer. The model chooses whatever it is offered that matches. */
  function askToForget(subject, from) {
    answers.forget = ({ text }) => ({ erase: numbersOf(text, new RegExp(subject, 'i')) });
    return say(`Please forget what I said about ${subject}.`, { forget: subject }, from);
  }

  async function request(name, args) {
    ctx.requests.post(name, args);
    await ctx.requests.serve();
  }

  const facts = (person = 'owner') => ctx.people.get(person).notes;
  const texts = (person) => facts(person).map(({ text }) => text);

  return { ...life, tell, askToForget, request, facts, texts };
}
