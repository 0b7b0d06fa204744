// The simulated model's own lines for the story, in English.
import { list } from '../../../locales/en/grammar.ts';
import type { StoryPhrases } from '../talk-types.ts';

export const story: StoryPhrases = {
  kept: [
    (subjects) => `Kept something on ${list(subjects)}.`,
    (subjects) => `Put ${list(subjects)} aside for later.`,
    (subjects) => `Only ${list(subjects)} made me stop.`,
    (subjects) => `Came away with ${list(subjects)}.`,
  ],
  keptNothing: ['Nothing I wanted.', 'Nothing made me stop.', 'All of it can go on without me.'],

  wonBet: [
    'I called this one.',
    'For once the page says just what I bet it would.',
    'I won my bet, which teaches me little.',
    'No surprise, it went the way I guessed.',
    'My guess held.',
  ],
  lostBet: [
    (bet) => `I'd have said "${bet}", and I'd have been wrong.`,
    (bet) => `I bet on "${bet}", but no.`,
    (bet) => `My money was on "${bet}", and I lost it.`,
    (bet) => `I went in expecting "${bet}". Not according to this.`,
    (bet) => `So much for "${bet}", which was my guess.`,
    (bet) => `I guessed "${bet}", and the page has other ideas.`,
  ],
  hadNoBet: ['I had no real guess going in.', 'The address gave me nothing to bet on.'],

  conceded: [
    (answer) => `I had two answers to one question, and "${answer}" has the weaker sources.`,
    (answer) => `I take back "${answer}". The better sources say otherwise.`,
    (answer) => `I was fond of "${answer}", but too little stands behind it.`,
  ],
  torn: [
    (question, one, other) => `${question} I have "${one}" and "${other}", and can't choose yet.`,
    (question, one, other) => `${question} One source says "${one}", another "${other}". A draw.`,
  ],

  held: [
    (subject) => `Nearly wrote to you about ${subject}. It can wait until I know more.`,
    (subject) => `Started a message about ${subject}, and found it was mostly for me.`,
    (subject) => `Thought of telling you about ${subject}. Not worth the interruption.`,
  ],
  heldAboutThem: [
    'Thought about what you told me, and had no real question.',
    "Nearly asked about your news. You'll say if there is more.",
  ],
};
