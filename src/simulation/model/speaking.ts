// The simulated model's answers to the prompts for speech that answers no message: a first message, a
// report on what was read for someone, and a post.

import type { Context } from '../../kernel.ts';
import { addressesIn } from '../../lib/address.ts';
import { createDraw } from '../../lib/deck.ts';
import { cut } from '../../lib/text.ts';
import { dataFor } from '../data/index.ts';
import type { FactMatcher } from './fact-matcher.ts';
import type { Answers, Material } from './material.ts';

/** The chance that the model decides a finding or a question is worth a message. */
const SEND_CHANCE = 0.8;

export function speakingAnswers({ dice, persona }: Context, matcher: FactMatcher): Answers {
  const { findClaim, findByQuestion } = matcher;
  const { join } = persona.locale.story;
  const { everyday, model } = dataFor(persona);
  const { conversation: phrases, intentions: reports, story } = model;
  const draw = createDraw(dice);

  /** Returns the sentences that report the finding in the material, or retract a wrong claim. */
  function sentencesToShare(material: Material): string[] {
    const [wrong] = material('wrong');
    const [found = ''] = material('found');
    const match = findClaim(found);
    if (wrong) return [phrases.retract(wrong), found];
    return match ? [match.claim, match.fact.aside] : [cut(found, 300)];
  }

  const questionsOn = (text: string) =>
    everyday.happenings.find(({ about }) => text.includes(about))?.questions ?? [];

  /** With an empty message, code asks in fixed words. */
  function askAfter(about: string, material: Material) {
    return { send: true, message: dice.pick(material.unsaid(questionsOn(about))) ?? '' };
  }

  function askAboutThem(said: string, material: Material) {
    const earlier = material('earlier').join('\n');
    const questions = questionsOn(said);
    const isCovered = questions.length === 0 || questions.some((one) => earlier.includes(one));

    return isCovered || dice.roll() >= SEND_CHANCE
      ? { send: false, message: '', held: draw(story.heldAboutThem) }
      : { send: true, message: dice.pick(questions), held: '' };
  }

  function share(material: Material) {
    const [found] = material('found');
    const asked = findByQuestion(found);

    if (dice.roll() >= SEND_CHANCE) {
      const fact = asked ?? findClaim(found)?.fact;
      return { send: false, message: '', held: fact ? draw(story.held)(fact.name) : '' };
    }

    const opener = material('wrong').length === 0 && !asked ? draw(phrases.openers) : '';
    return { send: true, message: join([opener, ...sentencesToShare(material)]), held: '' };
  }

  function reportOnLink(material: Material): string {
    const match = findClaim(material('page-1').join('\n'));
    if (!match) return join(material('found'));

    return join([draw(reports.haveRead)(match.fact.name), match.claim, match.fact.aside]);
  }

  function reportOnLookUp(material: Material): string {
    const [question = ''] = material('subject');
    const fact = findByQuestion(question);
    const [one, other] = ['page-1', 'page-2'].flatMap((tag) => {
      const match = findClaim(material(tag).join('\n'));
      return match && match.fact === fact ? [match.claim] : [];
    });

    if (!one) return reports.unsettled(question);
    if (other && other !== one) return reports.pagesDisagree(one, other);
    return join([draw(other ? reports.pagesAgree : reports.onePage), one]);
  }

  return {
    reach_out(material) {
      const [about] = material('ask-about');
      const [said] = material('they-said');
      if (about) return askAfter(about, material);
      return said ? askAboutThem(said, material) : share(material);
    },

    report(material) {
      const isLink = addressesIn(material('they-asked').join('\n')).length > 0;
      return { message: isLink ? reportOnLink(material) : reportOnLookUp(material) };
    },

    speak_out: (material) => ({ post: join(sentencesToShare(material)) }),
  };
}
