// The simulated model's answers to the conversation prompts. It repeats what is in the prompt's
// material, or uses a stock phrase.
import type { Context } from '../../kernel.ts';
import { capitalise, cut } from '../../lib/text.ts';
import { DATA, dataFor } from '../data/index.ts';
import type { FactMatcher } from './fact-matcher.ts';
import type { Answers, Material } from './material.ts';

/** The chance that the model decides a finding is worth a message. */
const SEND_CHANCE = 0.8;

/** Recognises a request for news in any language, whatever the persona's own. */
const asksForNews = (message: string) =>
  Object.values(DATA).some(({ model }) => model.patterns.asksForNews.test(message));

export function conversationAnswers({ dice, persona }: Context, matcher: FactMatcher): Answers {
  const { findClaim, findByQuestion } = matcher;
  const { join, sentence } = persona.locale.story;
  const { conversation: phrases, patterns } = dataFor(persona).model;

  /** Returns the sentences that report the finding in the material, or retract a wrong claim. */
  function sentencesToShare(material: Material): string[] {
    const [[wrong], [found = '']] = [material('wrong'), material('found')];
    const match = findClaim(found);
    if (wrong) return [phrases.retract(wrong), found];
    return match ? [match.claim, match.fact.aside] : [cut(found, 300)];
  }

  return {
    reply(material) {
      const message = material('message').at(-1) ?? '';
      const corrected = material('message').some((line) => patterns.isCorrection.test(line));
      const fact = findByQuestion(message);

      const believed = material('believed').find((line) => fact && findClaim(line)?.fact === fact);
      const recentClaim = findClaim(material('read-lately').join('\n'))?.claim;
      const isNew = recentClaim && !material('earlier').some((line) => line.includes(recentClaim));

      const site = /\w+\.example/.exec(material('believed')[0] ?? '')?.[0];

      function replyText() {
        if (corrected) return dice.pick(phrases.acceptCorrection);
        if (patterns.asksIfHuman.test(message)) return phrases.notHuman;
        if (fact) return findClaim(believed)?.claim ?? phrases.unknownAnswer;
        if (site && patterns.asksForSource.test(message)) return phrases.citeSource(site);
        return asksForNews(message) && isNew ? recentClaim : dice.pick(phrases.smallTalk);
      }

      const learned =
        patterns.isAboutSpeaker.test(message) && message.length > 14 ? cut(message, 150) : '';
      return { reply: replyText(), learned, corrected };
    },

    correction(material) {
      const instruction = material('message').find((line) => patterns.isCorrection.test(line));
      const note = instruction ? sentence(capitalise(cut(instruction, 130))) : '';
      return { kind: instruction ? 'style' : 'none', note, replaces: 'none' };
    },

    reach_out(material) {
      const isFinding = material('wrong').length === 0 && !findByQuestion(material('found')[0]);
      const opener = isFinding ? dice.pick(phrases.openers) : '';
      return {
        message: join([opener, ...sentencesToShare(material)]),
        send: dice.roll() < SEND_CHANCE,
      };
    },

    speak_out: (material) => ({ post: join(sentencesToShare(material)) }),
  };
}
