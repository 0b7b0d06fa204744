// A scripted life with a small web on one subject, a search engine, and a model that reads it faithfully.
import { FOLLOWING } from '../../dist/src/features/reading/following/state.js';
import { allPursuits, noteNames, noteText } from '../../dist/src/features/reading/queries.js';
import { tagged, talkingLife } from './talking-life.js';

const FILLER = 'The keeper has little else to report from the shore this week. '.repeat(12);

export const factOf = (number) =>
  `Station ${number} recorded a tidal range of ${number + 3} metres in spring.`;

export async function pursuingLife(t, config = {}) {
  const disable = [
    'sense:hackernews',
    'sense:arxiv',
    'search:duckduckgo',
    ...(config.disable ?? []),
  ];
  const life = await talkingLife(t, { ...config, disable }, { persona: { interests: ['moss'] } });
  const { ctx, answers, pages } = life;
  const queries = [];
  const factsIn = (text) => text.match(/Station \d+ recorded[^.]+\./g) ?? [];

  ctx.energy.releaseAll();
  ctx.world.searches.define({
    name: 'own',
    find(query) {
      queries.push(query);
      return [0, 1].map(() => {
        const url = `https://site${pages.size}.example/tides`;
        pages.set(url, `${factOf(pages.size)} ${FILLER}`);
        return { url, title: 'Tidal power stations' };
      });
    },
  });

  answers.pursuit = {
    questions: ['How large is the range?', 'What does it cost?', 'Who objects?'].map(
      (question) => ({ question, query: `tidal ${question}` }),
    ),
  };
  answers.study = ({ text }) => ({
    points: factsIn(tagged(text, 'page')).map((fact) => ({ quote: fact, claim: fact })),
  });
  answers.understand = ({ text }) => {
    const [fact = ''] = factsIn(tagged(text, 'page'));
    return {
      found: fact || 'Nothing.',
      quote: fact,
      claim: fact,
      verdict: 'partly',
      worth: 6,
      topics: [],
      question: '',
    };
  };
  answers.note = ({ text }) => {
    const cited = factsIn(tagged(text, 'pieces')).filter((_, index) => index % 2 === 0);
    return { note: cited.map((fact, index) => `${fact} [${index + 1}]`).join(' ') };
  };

  function follow(target, audience = 'public') {
    const topic = {
      id: ctx.dice.id(),
      at: ctx.time.iso(),
      kind: 'topic',
      target,
      origin: 'owner',
      audience,
    };
    ctx.store.open(FOLLOWING).update(({ following }) => following.push(topic));
    return topic;
  }

  return {
    ...life,
    queries,
    follow,
    pursuits: () => allPursuits(ctx.store),
    notes: () => noteNames(ctx.store).map((name) => ({ name, text: noteText(ctx.store, name) })),
  };
}
