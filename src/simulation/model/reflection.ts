// The simulated model's answers to the prompts that need no page and no person: orient, ponder,
// reconcile, journal, dream, lessons and reflect.

import type { Context } from '../../kernel.ts';
import { createDraw } from '../../lib/deck.ts';
import { createDice } from '../../lib/dice.ts';
import { cut } from '../../lib/text.ts';
import { dataFor } from '../data/index.ts';
import type { Lesson } from '../data/types.ts';
import { answerIn, type Fact } from '../facts.ts';
import type { FactMatcher } from './fact-matcher.ts';
import { type Answers, intentionIn, itemNumber, type Material } from './material.ts';

/** The model chooses between two beliefs only if their confidence differs by this many points. */
const MIN_CONFIDENCE_GAP = 8;

/** A topic's dream is not dreamt again within this many nights. */
const NIGHTS_BETWEEN = 10;

export function reflectionAnswers({ dice, persona }: Context, matcher: FactMatcher): Answers {
  const { facts, findClaim, findByQuestion } = matcher;
  const { join } = persona.locale.story;
  const { reflection: phrases, musings, lessons, intentions, story } = dataFor(persona).model;
  const draw = createDraw(dice);

  // These dice choose only wording, so a new phrase does not shift the rolls for bets and scores.
  const word = createDraw(createDice('musings'));
  const dreamt: unknown[] = [];

  function dreamOf(one: Fact, other: Fact): string {
    const own = draw(musings.dreams[one.topic.name] ?? musings.otherDreams);
    const dream = dreamt.includes(own) ? word(musings.otherDreams) : own;
    if (dreamt.push(dream) > NIGHTS_BETWEEN) dreamt.shift();
    return dream(one.name, other.name);
  }

  function pickLesson(choices: Lesson[]) {
    const { theme, noticed, change } = dice.pick(choices);
    return { isNew: dice.roll() < 0.3, noticed, change, theme };
  }

  /** What is coming up for the owner, and then the question that the identity gives for today. */
  function thinkOfOwner(material: Material): string {
    const comingUp = material('coming-up').map(intentionIn);
    const event = comingUp.find(({ kind }) => kind === 'ask_after');
    const chore = comingUp.find(({ kind, isRepeating }) => kind === 'remind' && !isRepeating);

    // The identity's last date is today's.
    const today = material.system.match(/\d{4}-\d\d-\d\d/g)?.at(-1);
    const next = event ?? chore;
    const wording = event ? intentions.comingUp : intentions.owesReminder;
    const theirs = next && wording(next.about, next.date === today ? undefined : next.weekday);

    const line = material.system.split('\n').findLast((one) => findByQuestion(one));
    const { question } = findByQuestion(line) ?? dice.pick(facts);
    return join([
      theirs ?? '',
      line?.slice(line.indexOf(question)) ?? word(musings.newQuestion)(question),
    ]);
  }

  /** Empty unless both are claims on one fact, so that code tells the clash. */
  function storyOfClash(kept: string, other: string, isDecided: boolean): string {
    const fact = findClaim(kept)?.fact;
    const [keptAnswer, otherAnswer] = [kept, other].map((claim) => fact && answerIn(fact, claim));
    if (!fact || !keptAnswer || !otherAnswer) return '';

    return isDecided
      ? join([draw(story.conceded)(otherAnswer), kept])
      : draw(story.torn)(fact.question, keptAnswer, otherAnswer);
  }

  return {
    orient(material) {
      const isAboutOwner = material('talk').length + material('coming-up').length > 0;
      if (isAboutOwner) return { thought: thinkOfOwner(material) };

      const [open] = material('open');
      if (open && dice.roll() < 0.5)
        return { thought: word(musings.openQuestion)(open), question: open };

      const interests = material('interests');
      const { question } = dice.pick(facts, ({ topic }) =>
        interests.includes(topic.name) ? 20 : 1,
      );
      return { thought: word(musings.newQuestion)(question), question };
    },

    ponder(material) {
      const [question = ''] = material('question');
      const fact = findByQuestion(question);
      const note = material('notes').find((line) => fact && findClaim(line)?.fact === fact);
      const claim = findClaim(note)?.claim;

      if (claim && note?.endsWith(claim)) {
        return { thought: claim, settledBy: itemNumber(note), missing: '' };
      }
      const thought = claim ? join([claim, phrases.needsSecondSource]) : draw(musings.noEvidence);
      return { thought, settledBy: 'none', missing: question };
    },

    reconcile(material) {
      const confidenceOf = (side: string) => Number(/\d+/.exec(material(side)[1] ?? '')?.[0]);
      const gap = confidenceOf('first') - confidenceOf('second');
      const [claim = '…'] = material('first');
      const [second = '…'] = material('second');
      const isDecided = Math.abs(gap) >= MIN_CONFIDENCE_GAP;
      const stronger = gap > 0 ? 'first' : 'second';

      return {
        keep: isDecided ? stronger : 'unsure',
        reason: phrases.reconcileReason,
        question: findClaim(claim)?.fact.question ?? claim,
        story:
          gap > 0 ? storyOfClash(claim, second, isDecided) : storyOfClash(second, claim, isDecided),
      };
    },

    journal(material) {
      const recentLines = material('lately');
      const match = findClaim(recentLines.join('\n'));
      const opening = draw(musings.diaryOpenings);
      if (!match) return { entry: cut(recentLines[0] ?? '…', 300) };

      return { entry: join([opening(match.fact.name), match.claim, match.fact.aside]) };
    },

    dream(material) {
      const day = material('day');
      const [one, ...earlier] = day.flatMap((line) => findClaim(line)?.fact ?? []).reverse();
      // Two topics make a better dream than two subjects of one.
      const other =
        earlier.find(({ topic }) => topic !== one?.topic) ??
        earlier.find(({ subject }) => subject !== one?.subject);

      return {
        keep: day.length > 0 ? [itemNumber(dice.pick(day))] : [],
        dream: one && other ? dreamOf(one, other) : word(musings.emptyDreams),
      };
    },

    'lesson-self': () => pickLesson(lessons.self),
    'lesson-people': () => pickLesson(lessons.people),
    reflect: () => ({ changed: dice.roll() < 0.2, sentence: dice.pick(phrases.selfDescriptions) }),
  };
}
