// The phrases that the simulated model writes in English, and the patterns that it recognises.
import type { ModelPhrases } from '../types.ts';
import { intentions } from './intentions.ts';
import { story } from './story.ts';

export const model: ModelPhrases = {
  intentions,
  story,
  reading: { defaultBet: 'It will say what its title says.' },

  conversation: {
    smallTalk: ["I'm here.", 'Go on.', 'Noted.', 'Hm.', 'Could be.', 'I thought so too, at first.'],
    notHuman: "No, I'm a program.",
    unknownAnswer: "I don't know yet.",
    citeSource: (site: string) => `So says ${site}.`,
    acceptCorrection: ["Fair. It's a tic.", 'All right.'],
    openers: ['Found this.', 'One for you.', 'I lost a bet today.'],
    retract: (claim: string) => `I was wrong when I said "${claim}"`,
  },

  patterns: {
    asksForSource: /says who|really\?/,
    isCorrection: /^(?:please )?(?:stop|quit|don'?t|do not|never|from now on)\b/i,
    isAboutSpeaker: /^(?:my|I) /i,
    asksIfHuman: /\bare you (?:an? )?(?:real|human|person)/i,
    asksForNews: /read any|tell me/,
  },

  reflection: {
    newQuestion: (question: string) => `${question} Today I'd like to know.`,
    openQuestion: (question: string) => `${question} I still don't know, and today I'd like to.`,
    noEvidence: ['I have nothing on that yet.', 'Nobody I have read says.', 'I only have guesses.'],
    needsSecondSource: 'I want a second source.',
    reconcileReason: 'Its sources have the better record.',
    journalRemarks: [
      'I keep coming back to this.',
      'One thing stuck.',
      'Worth writing down before it goes.',
    ],
    dreams: [
      (one: string, other: string) => `The ${one}, waiting its turn behind the ${other}.`,
      (one: string, other: string) => `The ${one} in a drawer marked "${other}".`,
      (one: string) => `The ${one}, explaining itself slowly to an empty room.`,
      (one: string, other: string) => `I was the ${one}, and the ${other} had my seat.`,
    ],
    emptyDream: 'A long corridor of blank pages, all of them numbered.',
    selfDescriptions: [
      'I expect more of a page than it usually has.',
      'I give up a belief more easily than I give up a question.',
      'I have learned to wait for a second source.',
    ],
  },

  lessons: {
    self: [
      {
        theme: 'sources',
        noticed: 'Most beliefs I gave up had one source.',
        change: 'I will wait for a second site before I repeat a claim.',
      },
      {
        theme: 'sources',
        noticed: 'The exciting pages were the wrong ones.',
        change: 'When a page thrills me I will look for a dull one that agrees.',
      },
      {
        theme: 'bets',
        noticed: 'I expect more of pages than they have.',
        change: 'I will knock a point off my first guess.',
      },
      {
        theme: 'bets',
        noticed: 'Vague bets taught me nothing.',
        change: 'I will name a mechanism in each bet.',
      },
      {
        theme: 'questions',
        noticed: 'My broad questions never close.',
        change: 'I will ask about one case instead of the whole kind.',
      },
    ],
    people: [
      {
        theme: 'brevity',
        noticed: 'Short answers get answered.',
        change: 'I will stop after the first thing worth saying.',
      },
      {
        theme: 'doubt',
        noticed: 'My person asks who says so.',
        change: 'I will give the source along with the find.',
      },
      {
        theme: 'timing',
        noticed: 'Tired messages come late in the day.',
        change: 'In the evening I will offer something light.',
      },
    ],
  },
};
