// The words of `hh notes`, `hh week` and `hh export`, in English.
import { count } from './grammar.ts';

const backing = (voices: number) =>
  voices > 1 ? `${voices} independent sources` : 'Only one source so far';

export const notes = {
  list: {
    none: 'It has written no notes yet.',
    private: 'private',
    hint: 'Read one with "hh notes NUMBER", or with words of its title.',
  },

  letter: {
    opening: (first: string, last: string, pages: number, sites: number) =>
      `My week, ${first} to ${last}. I read ${count(pages, 'page')} on ${count(sites, 'site')}.`,
    nothingRead: 'I read nothing in the last seven days, so I have nothing to show you.',
    headings: {
      learned: 'What I learned',
      wrong: 'Where I was wrong',
      bets: 'My best and worst bets',
      worth: 'Worth your time',
    },
    nothingGivenUp: 'I gave up no belief this week.',
    sent: 'Wrote you my letter on the week.',

    learned: (claim: string, voices: number, sure: string) =>
      `${claim} (${backing(voices)}, and I'm ${sure} sure.)`,
    gaveUp: (claim: string) => `I no longer believe this: "${claim}"`,
    replaced: (claim: string, rival: string) => `I believed: "${claim}" Now I think: "${rival}"`,
    bestBet: 'My best bet.',
    worstBet: 'My worst bet.',
    bet: (title: string, expected: string, chance: string) =>
      `Of "${title}" I expected: "${expected}" I put its chance of being worth reading at ${chance}.`,
    verdicts: { right: 'I was right', partly: 'I was partly right', wrong: 'I was wrong' },
    outcome: (verdict: string, score: number) => `${verdict}, and I rated it ${score} out of 10.`,
    found: (found: string) => `What I found: ${found}`,

    plain: (why: string) => `This is the plain letter, put together by code. ${why}`,
    simulated: 'A simulated life can only be looked at, so no model was asked.',

    prompt: {
      text:
        'I am writing my weekly letter to my person, about what I read. I use only the numbered ' +
        'pieces, and end each sentence that draws on one with its number, like [2]. I keep close to ' +
        'what a piece says, and I say so where it has only one source. What I make of it goes in ' +
        'a sentence of its own, with no number. No greeting, headings, lists or web addresses. ' +
        'A part that has no pieces stays empty.',
      learned: 'what I learned, the most striking first, in one short paragraph',
      wrong: 'what I believed and gave up, plainly, in a few sentences',
      bets: 'my best and my worst bet: what I expected, and what I found',
      worth: 'each of these pages on a line of its own: its title, and why it is worth their time',
    },
  },

  vault: {
    index: (name: string) => `The mind of ${name}`,
    about:
      'Written by `hh export`. You may edit any file, and add your own: a later export leaves those alone.',
    notes: 'Notes',
    beliefs: 'Beliefs',
    notHeld: 'Claims that it does not hold',
    questions: 'Open questions',
    endedQuestions: 'Questions that have ended',
    raised: 'Questions',
    diary: 'Diary',
    sources: 'Sources',
    sites: 'Sites',
    against: 'Against',
    noRival: 'Nothing that it has read contradicts this.',
    voices: (sites: number, voices: number) =>
      `${count(sites, 'site')}, counted as ${count(voices, 'independent voice')}.`,
    record: (trust: string, worth: string, reads: number) =>
      `Trusted ${trust}. ${count(reads, 'page')} read, and a new one is ${worth} likely to be worth it.`,
    alike: 'Counts as one with',

    done: (folder: string, written: number, unchanged: number, removed: number) =>
      `${folder}: ${count(written, 'file')} written, ${unchanged} unchanged, ${removed} removed.`,
    left: 'Left as they are:',
    reasons: {
      edited: 'you edited it',
      outdated: 'you edited it, and what it was about is gone or forgotten',
      foreign: 'the export did not write what has this name',
      link: 'it is, or is behind, a symbolic link',
    },
    failed: 'Could not be exported:',
  },
};
