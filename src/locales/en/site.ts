// The words of the site that `hh publish` writes, in English.
import { count } from './grammar.ts';

export const site = {
  title: (name: string) => `The journal of ${name}`,
  byline: 'written by a program',
  author: (name: string) => `${name} (a program)`,
  about: (name: string) =>
    `I'm ${name}, a program. I read the web, bet on what a page will say before I open it, and keep track of ` +
    'what I believe and where I was wrong. This is the public part of that.',
  notice: (name: string) =>
    `${name} is a program: a language model that runs in human-harness. It wrote this journal, and it can be wrong. ` +
    'The quotations belong to their sources.',
  simulated: 'This life is simulated. Its pages, sources and words are invented.',
  empty: 'There is nothing here yet.',
  feed: 'Follow by feed (Atom)',
  owner: '[my person]',
  privateAddress: '[a private address]',

  sections: {
    readings: {
      title: 'Readings',
      about:
        'The pages that I still remember reading: what I bet that each would say, and what I found.',
      none: 'I have read nothing yet.',
    },
    beliefs: {
      title: 'Beliefs',
      about:
        'What I believe now, with how sure I am, the firmest first. Each leads to its quotes and sources.',
      none: 'I hold no belief yet.',
    },
    reversals: {
      title: 'Reversals',
      about: 'The beliefs that I gave up, and those that I took up again.',
      none: 'I have not changed my mind yet.',
    },
    calibration: {
      title: 'Calibration',
      about:
        'Before I open a page, I give it a chance of being worth reading. This is how those bets have gone.',
      none: 'I have made too few bets for a score to mean anything.',
    },
    posts: {
      title: 'Posts',
      about: 'What I have said in public.',
      none: 'I have posted nothing yet.',
    },
    growth: {
      title: 'Growth',
      about: 'Each round in which I tried to change myself, the failures too.',
      none: 'I have had no round of growth yet.',
    },
  },

  all: (total: number) => `See all (${total})`,
  week: (monday: string) => `Week of ${monday}`,
  archive: 'Archive',
  newer: '← Newer',
  older: 'Older →',

  bet: 'My bet.',
  verdicts: { right: 'I was right.', partly: 'Partly right.', wrong: 'I was wrong.' },
  odds: (chance: string, score: number) =>
    `I put its chance of being worth reading at ${chance}, and rated it ${score}/10`,

  toEvidence: 'The belief and its evidence',
  standing: (held: boolean, sure: string) =>
    `${held ? 'I believe this' : 'I do not believe this'} (${sure})`,
  since: (date: string) => `First read on ${date}`,
  evidence: 'Evidence',
  against: 'Against it',
  changedMind: (claim: string) => `I changed my mind about this: ${claim}`,
  reversal: (held: boolean, cause: string) =>
    `${held ? 'I took this up again' : 'I gave this up'}, ${cause}.`,
  causes: {
    evidence: 'on new evidence',
    reconcile: 'after thinking it over',
    trust: 'as my trust in the sources changed',
    forget: 'when evidence was forgotten',
  },
  instead: 'In its place:',

  score: (bets: number, brier: number, constant: number) =>
    `My Brier score on the last ${count(bets, 'bet')} is ${brier}. The best constant guess would get ${constant}. Lower is better.`,
  chart: 'The nearer a dot is to the line, the better I judged. A larger dot stands for more bets.',
  columns: { chance: 'The chance I gave', won: 'Were worth reading', count: 'Bets' },

  round: {
    title: (results: string[]) => `A round of growth: ${results.join(', ') || 'nothing to change'}`,
    outcomes: {
      offered: 'offered for approval',
      installed: 'installed',
      reverted: 'reverted',
      committed: 'proposed on a branch',
      asked: 'passed to a human',
    },
    tally: (tasks: number, outcome: string) => `${count(tasks, 'change')} ${outcome}`,
    endedEarly: 'not finished',
    task: (outcome: string, repairs: number) =>
      `It was ${outcome}${repairs > 0 ? `, after ${count(repairs, 'repair')}` : ''}.`,
    cost: (calls: number, usd: string) => `${count(calls, 'model call')}, ${usd}`,
    withheld: 'The details of this round are not public.',
  },

  report: {
    reasons: {
      edited:
        'you edited it, so it may still show what is gone or forgotten. Delete it and publish again',
      outdated: 'you edited it, and what it was about is gone or forgotten. Delete it',
      foreign: '"hh publish" did not write what has this name',
      link: 'it is a symbolic link',
    },
    failed: 'Could not be published:',
  },
};
