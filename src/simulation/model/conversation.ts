// The simulated model's answers to a person's messages. It repeats what is in the prompt's material,
// or uses a stock phrase.

import type { Context } from '../../kernel.ts';
import { createDraw } from '../../lib/deck.ts';
import { capitalise, cut } from '../../lib/text.ts';
import { DATA, dataFor } from '../data/index.ts';
import type { FactMatcher } from './fact-matcher.ts';
import { createResponder } from './intentions.ts';
import type { Answers, Material } from './material.ts';
import { factsIn } from './people.ts';

/** A shorter message, such as "I like that", tells no fact about its writer. */
const MIN_FACT_BYTES = 15;

/** Recognises a request for news in any language, whatever the persona's own. */
const asksForNews = (message: string) =>
  Object.values(DATA).some(({ model }) => model.patterns.asksForNews.test(message));

export function conversationAnswers(ctx: Context, matcher: FactMatcher): Answers {
  const { dice, persona } = ctx;
  const { findClaim, findByQuestion } = matcher;
  const { join, sentence } = persona.locale.story;
  const { everyday, requests, model } = dataFor(persona);
  const { conversation: phrases, patterns } = model;

  const draw = createDraw(dice);
  const respond = createResponder(ctx);
  const stockReplies = new Map(Object.entries(phrases.replies));
  const repliesToOutcomes = new Map(everyday.happenings.flatMap(({ outcomes }) => outcomes));

  function chat(message: string, material: Material): string {
    const fact = findByQuestion(message);
    const believed = material('believed').find((line) => fact && findClaim(line)?.fact === fact);
    if (patterns.asksIfHuman.test(message)) return phrases.notHuman;
    if (fact) return findClaim(believed)?.claim ?? draw(phrases.unknownAnswer);

    const site = /\w+\.example/.exec(material('believed')[0] ?? '')?.[0];
    const citation = site && patterns.asksForSource.test(message) && phrases.citeSource(site);
    if (citation && !material('earlier').some((line) => line.includes(citation))) return citation;

    const recentClaim = findClaim(material('read-lately').join('\n'))?.claim;
    const isNew = recentClaim && !material('earlier').some((line) => line.includes(recentClaim));
    if (asksForNews(message) && isNew) return recentClaim;

    return repliesToOutcomes.get(message) ?? draw(stockReplies.get(message) ?? phrases.smallTalk);
  }

  return {
    reply(material) {
      const messages = material('message');
      const corrected = messages.some((line) => patterns.isCorrection.test(line));
      const responses = messages.flatMap((line) => respond(line, material) ?? []);
      const message = messages.findLast((line) => !requests.acknowledgements.includes(line));

      function replyText() {
        const words = responses.map((response) => response.words);
        if (corrected) return join([draw(phrases.acceptCorrection), ...words]);
        if (words.length > 0) return join(words);
        return message === undefined ? '' : chat(message, material);
      }

      const isFact =
        message &&
        !stockReplies.has(message) &&
        patterns.isAboutSpeaker.test(message) &&
        Buffer.byteLength(message) >= MIN_FACT_BYTES;

      return {
        reply: replyText(),
        intends: responses.flatMap(({ entry }) => entry ?? []),
        learned: factsIn(ctx, messages)[0]?.text ?? (isFact ? cut(message, 150) : ''),
        corrected,
      };
    },

    correction(material) {
      const instruction = material('message').find((line) => patterns.isCorrection.test(line));
      const note = instruction ? sentence(capitalise(cut(instruction, 130))) : '';
      return { kind: instruction ? 'style' : 'none', note, replaces: 'none' };
    },
  };
}
