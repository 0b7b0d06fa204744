// The phrases that the simulated model writes in English, and the patterns that it recognises.

import type { ModelPhrases } from '../types.ts';
import { intentions } from './intentions.ts';
import { musings } from './musings.ts';
import { story } from './story.ts';

export const model: ModelPhrases = {
  intentions,
  story,
  musings,
  reading: { defaultBet: 'It will say what its title says.' },

  conversation: {
    smallTalk: ["I'm here.", 'Go on.', 'Noted.', 'Hm.', 'Could be.', 'I thought so too, at first.'],
    notHuman: "No, I'm a program.",
    unknownAnswer: [
      "I don't know yet.",
      'No idea, and now it will bother me.',
      "I haven't read that far.",
      "I could guess, but you'd repeat it.",
    ],
    replies: {
      morning: [
        "Morning. I've been up for pages.",
        'Morning. Nothing has been settled in your absence.',
      ],
      'read anything good?': ["Good, yes. True, I'm still checking.", "Nothing I'd swear to yet."],
      'what are you stuck on today?': [
        "Two pages that can't both be right.",
        'Who to believe, as usual.',
      ],
      'long day. tell me something': [
        'Nothing I read today was urgent. I recommend it.',
        "It's nearly over, and I have that from a good source.",
      ],
      'my train is late, as usual': [
        'Late by the same amount every day is a kind of timetable.',
        'Then it is at least reliable.',
      ],
      ha: ['I thought that might land.', 'I only pass them on.'],
      'huh, really?': ["So the page says. I wasn't there.", 'Really, until I read otherwise.'],
      'says who?': ['One page, so far.', 'A stranger with a website.'],
      'I like that': ['I was saving it for you.', 'So do I, which is why I distrust it.'],
      'not sure I buy it': ['Keep the receipt. I may take it back.', 'Nor am I, quite.'],
      'good to know': ['Useless, but good.', "It may never come up, but you're ready."],
      'that cannot be true': ['That was my bet too.', 'It would be a shame, but you may be right.'],
      'telling this at dinner': [
        'Say apparently. It covers us both.',
        "Leave my name out if it's wrong.",
      ],
      'how do you find these': ["I follow links until I'm lost.", 'By looking for something else.'],
      'you have odd hobbies': [
        'They keep me off the streets.',
        'I have the one, and it has branches.',
      ],
      'I needed that today': [
        'Then it was worth the reading.',
        "Good. There's more where it came from.",
      ],
    },
    citeSource: (site: string) => `So says ${site}.`,
    acceptCorrection: ["Fair. It's a tic.", 'All right.'],
    openers: [
      'Found this.',
      'One for you.',
      'Best thing I read today.',
      'Apparently, and I stress apparently.',
      "You didn't ask, but here it is.",
      'For your collection.',
      'This one made me stop.',
    ],
    retract: (claim: string) => `I've changed my mind. I was wrong when I said "${claim}"`,
  },

  patterns: {
    asksForSource: /says who|really\?/,
    isCorrection: /^(?:please )?(?:stop|quit|don'?t|do not|never|from now on)\b/i,
    isAboutSpeaker: /^(?:my|I) /i,
    asksIfHuman: /\bare you (?:an? )?(?:real|human|person)/i,
    asksForNews: /read any|tell me/,
  },

  reflection: {
    needsSecondSource: 'I want a second source.',
    reconcileReason: 'Its sources have the better record.',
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
