// The simulated model's answers to the prompts that need no page and no person: orient, ponder,
// reconcile, journal, dream, lessons and reflect.
import type { Context } from '../../kernel.ts';
import { cut } from '../../lib/text.ts';
import { dataFor } from '../data/index.ts';
import type { Lesson } from '../data/types.ts';
import { answerIn } from '../facts.ts';
import type { FactMatcher } from './fact-matcher.ts';
import { type Answers, intentionIn, itemNumber, type Material } from './material.ts';

/** The model chooses between two beliefs only if their confidence differs by this many points. */
const MIN_CONFIDENCE_GAP = 8;

export function reflectionAnswers({ dice, persona }: Context, matcher: FactMatcher): Answers {
  const { facts, findClaim, findByQuestion } = matcher;
  const { join } = persona.locale.story;
  const { reflection: phrases, lessons, intentions, story } = dataFor(persona).model;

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
      line?.slice(line.indexOf(question)) ?? phrases.newQuestion(question),
    ]);
  }

  /** Empty unless both are claims on one fact, so that code tells the clash. */
  function storyOfClash(kept: string, other: string, isDecided: boolean): string {
    const fact = findClaim(kept)?.fact;
    const [keptAnswer, otherAnswer] = [kept, other].map((claim) => fact && answerIn(fact, claim));
    if (!fact || !keptAnswer || !otherAnswer) return '';

    return isDecided
      ? join([dice.pick(story.conceded)(otherAnswer), kept])
      : dice.pick(story.torn)(fact.question, keptAnswer, otherAnswer);
  }

  return {
    orient(material) {
      const isAboutOwner = material('talk').length + material('coming-up').length > 0;
      if (isAboutOwner) return { thought: thinkOfOwner(material) };

      const [open] = material('open');
      if (open && dice.roll() < 0.5) return { thought: phrases.openQuestion(open), question: open };

      const interests = material('interests');
      const { question } = dice.pick(facts, ({ topic }) =>
        interests.includes(topic.name) ? 20 : 1,
      );
      return { thought: phrases.newQuestion(question), question };
    },

    ponder(material) {
      const [question = ''] = material('question');
      const fact = findByQuestion(question);
      const note = material('notes').find((line) => fact && findClaim(line)?.fact === fact);
      const claim = findClaim(note)?.claim;

      if (claim && note?.endsWith(claim)) {
        return { thought: claim, settledBy: itemNumber(note), missing: '' };
      }
      const thought = claim
        ? join([claim, phrases.needsSecondSource])
        : dice.pick(phrases.noEvidence);
      return { thought, settledBy: 'none', missing: question };
    },

    reconcile(material) {
      const confidenceOf = (side: string) => Number(/\d+/.exec(material(side)[1] ?? '')?.[0]);
      const gap = confidenceOf('first') - confidenceOf('second');
      const [[claim = '…'], [second = '…']] = [material('first'), material('second')];
      const isDecided = Math.abs(gap) >= MIN_CONFIDENCE_GAP;

      return {
        keep: isDecided ? (gap > 0 ? 'first' : 'second') : 'unsure',
        reason: phrases.reconcileReason,
        question: findClaim(claim)?.fact.question ?? claim,
        story:
          gap > 0 ? storyOfClash(claim, second, isDecided) : storyOfClash(second, claim, isDecided),
      };
    },

    journal(material) {
      const recentLines = material('lately');
      const match = findClaim(recentLines.join('\n'));
      const [first, ...rest] = match
        ? [match.claim, match.fact.aside]
        : [cut(recentLines[0] ?? '', 300)];
      return { entry: join([first ?? '', dice.pick(phrases.journalRemarks), ...rest]) };
    },

    dream(material) {
      const day = material('day');
      const subjects = [...new Set(day.flatMap((line) => findClaim(line)?.fact.subject ?? []))];
      const [one, other] = subjects.reverse();

      return {
        keep: day.length > 0 ? [itemNumber(dice.pick(day))] : [],
        dream: one && other ? dice.pick(phrases.dreams)(one, other) : phrases.emptyDream,
      };
    },

    'lesson-self': () => pickLesson(lessons.self),
    'lesson-people': () => pickLesson(lessons.people),
    reflect: () => ({ changed: dice.roll() < 0.2, sentence: dice.pick(phrases.selfDescriptions) }),
  };
}
