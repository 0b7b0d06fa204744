// The simulated model's answers to the reading prompts. It rates new claims high and thin pages
// low, and it always overrates a sensational page.

import type { Context } from '../../kernel.ts';
import { createDraw } from '../../lib/deck.ts';
import { cut, sentences } from '../../lib/text.ts';
import { dataFor } from '../data/index.ts';
import { answerIn, type Fact } from '../facts.ts';
import type { FactMatcher } from './fact-matcher.ts';
import { type Answers, itemNumber } from './material.ts';
import { createRemarks } from './remarks.ts';

/** The range of scores, out of ten, for each kind of page. */
const SCORE_RANGES = { thin: [1, 6], known: [2, 7], news: [4, 9], sensational: [6, 10] } as const;
/** The chance that a page raises a new question. */
const QUESTION_CHANCE = 0.12;
/** The triage prompt asks for at most this many headlines. */
const MAX_KEPT = 3;

export function readingAnswers({ dice, persona }: Context, matcher: FactMatcher): Answers {
  const { facts, findByTitle, findClaim, findByQuestion } = matcher;
  const { sensationalOpening, model } = dataFor(persona);
  const { join } = persona.locale.story;
  const draw = createDraw(dice);
  const remarkOn = createRemarks(model.story);
  const randomScore = (low: number, high: number) => Math.round(dice.between(low, high));

  /** Empty if a headline is unknown, so that code tells its title. */
  function storyOfTriage(kept: string[], searched?: Fact): string {
    if (kept.length === 0) return draw(model.story.keptNothing);

    const found = kept.flatMap((line) => findByTitle(line) ?? []);
    if (found.length < kept.length) return '';
    if (found.length > 1 && found.every((fact) => fact === searched))
      return draw(model.story.keptAnswers);

    return draw(model.story.kept)([...new Set(found.map(({ name }) => name))]);
  }

  function kindOfPage(page: string, isThin: boolean, wasRight: boolean) {
    if (page.includes(sensationalOpening)) return 'sensational';
    if (isThin) return 'thin';
    return wasRight ? 'known' : 'news';
  }

  function storyOfBet(fact: Fact, bet: string | undefined, claim: string): string {
    if (bet === claim) return draw(model.story.wonBet);

    const answer = answerIn(fact, bet);
    return answer ? draw(model.story.lostBet)(answer) : draw(model.story.hadNoBet);
  }

  return {
    query(material) {
      const subject = material('subject').join(' ');
      return { query: findClaim(subject)?.fact.question ?? subject };
    },

    support: () => ({ unsupported: [] }),
    study: () => ({ points: [] }),

    pursuit(material) {
      const [topic = ''] = material('topic');
      const { subject } = findByQuestion(topic) ?? { subject: topic };
      const related = facts.filter((fact) => [fact.subject, fact.topic.name].includes(subject));
      return {
        questions: related.slice(0, 4).map(({ question }) => ({ question, query: question })),
      };
    },

    triage(material) {
      const interests = material('interests');
      const searchedFact = findByQuestion(material('query')[0]);

      const wanted = material('headlines').filter((line) => {
        const fact = findByTitle(line);
        // An unknown headline comes from a plugin. It is kept, so the plugin's author sees it read.
        if (!fact || fact === searchedFact) return true;

        const topics = [fact.topic.name, fact.subject];
        return dice.roll() < (interests.some((topic) => topics.includes(topic)) ? 0.45 : 0.15);
      });

      const kept = wanted.slice(0, MAX_KEPT);
      return { keep: kept.map(itemNumber), story: storyOfTriage(kept, searchedFact) };
    },

    bet(material) {
      const fact = findByTitle(material('title')[0]);
      const believed = material('believed').find((claim) => fact?.claims.includes(claim));
      const guess = fact ? dice.pick(fact.claims) : model.reading.defaultBet;
      return {
        expect: believed ?? guess,
        chance: believed ? randomScore(3, 6) : randomScore(5, 8),
      };
    },

    understand(material) {
      const page = material('page').join('\n');
      const { fact, claim } = findClaim(page) ?? {};
      if (!fact || !claim) {
        const found = cut(sentences(page)[0] ?? '…', 300);
        return {
          found,
          verdict: 'partly',
          worth: 5,
          topics: [],
          quote: '',
          claim: '',
          question: '',
          story: '',
        };
      }

      const [bet] = material('bet');
      const wasRight = bet === claim;
      const isThin = !page.includes(fact.topic.filler[1]);
      const kind = kindOfPage(page, isThin, wasRight);
      const [low, high] = SCORE_RANGES[kind];
      const sameSubject = facts.filter((other) => other !== fact && other.subject === fact.subject);
      const found = wasRight && isThin ? claim : join([claim, fact.aside]);

      return {
        found,
        verdict: wasRight ? 'right' : 'wrong',
        worth: randomScore(low, high),
        topics: [fact.topic.name, fact.subject],
        quote: claim,
        claim,
        question: dice.roll() < QUESTION_CHANCE ? dice.pick(sameSubject).question : '',
        story: join([storyOfBet(fact, bet, claim), claim, remarkOn(fact, kind)]),
      };
    },

    weigh(material) {
      const { fact, claim } = findClaim(material('claim')[0]) ?? {};
      const sameFact = material('statements').filter(
        (line) => fact && findClaim(line)?.fact === fact,
      );
      const isSame = (line: string) => findClaim(line)?.claim === claim;

      return {
        same: itemNumber(sameFact.find(isSame)),
        contradicts: sameFact.filter((line) => !isSame(line)).map(itemNumber),
        answers: itemNumber(
          material('questions').find((line) => fact && findByQuestion(line) === fact),
        ),
      };
    },

    note(material) {
      const pieces = material('pieces');
      const cited = new Map(
        pieces.map((line) => [findClaim(line)?.claim ?? line, itemNumber(line)]),
      );
      const note = [...cited].map(([claim, number]) => `${claim} [${number}]`);
      return { note: note.join('\n\n'), against: '' };
    },
  };
}
