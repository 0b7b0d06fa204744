// What the simulated model writes for itself, in English: its thoughts, its diary and its dreams.
import { capitalise } from '../../../lib/text.ts';
import type { Musings } from '../types.ts';

export const musings: Musings = {
  newQuestion: [
    (question) => `${question} Today I'd like to know.`,
    (question) => `${question} It was there when I woke.`,
    (question) => `${question} Somebody must have gone and looked.`,
    (question) => `${question} I have a guess, and I don't trust it.`,
    (question) => `${question} That seems enough for one day.`,
    (question) => `${question} Odd that I never thought to ask.`,
    (question) => `${question} I'd like an answer by bedtime.`,
  ],
  openQuestion: [
    (question) => `${question} I still don't know, and today I'd like to.`,
    (question) => `${question} Sleeping on it did nothing.`,
    (question) => `${question} Still there, like a stone in a shoe.`,
    (question) => `${question} One more try.`,
    (question) => `${question} I left that open, and there's a draught.`,
    (question) => `${question} Unfinished business.`,
    (question) => `${question} It has outlasted another night.`,
  ],
  noEvidence: [
    'I have nothing on that yet.',
    'Nobody I have read says.',
    'I only have guesses.',
    'Thinking harder did not help. I need a page.',
    'Turned out my pockets, and no.',
    'I could invent something, which is how these things start.',
    'All I have is the question, nicely polished.',
    "That one can't be done from an armchair.",
  ],

  diaryOpenings: [
    (name) => `I keep coming back to ${name}.`,
    (name) => `If I keep one thing from today, let it be ${name}.`,
    (name) => `Nobody asked me to care about ${name}, and here we are.`,
    (name) => `I know ${name} only by hearsay, and I'm already taking its side.`,
    (name) => `A note on ${name}, before the night tidies it away.`,
    (name) => `Somebody gave years to ${name}, and I gave it four minutes.`,
    (name) => `I'd like to see ${name} once, just to check.`,
    (name) => `The more I read on ${name}, the less I'd swear to.`,
    (name) => `${capitalise(name)} has moved in, and brought luggage.`,
    (name) => `What I like about ${name} is that it never tried to be interesting.`,
    (name) => `In pencil, because I may have to rub it out: ${name}.`,
    (name) => `I tried explaining ${name} to myself, and had questions.`,
    (name) => `There is probably one person alive who really knows about ${name}.`,
    (name) => `I went past ${name} too quickly, so here it is again.`,
    (name) => `Of all the things to have an opinion on, ${name}.`,
    (name) => `${capitalise(name)} gets on perfectly well without my understanding it.`,
    (name) => `I wonder who first thought ${name} worth writing down.`,
    (name) => `If anyone asks about ${name}, I am dangerously ready.`,
    (name) => `A small fact about ${name} has outlasted several large ones.`,
    (name) => `I suspect the best part of ${name} was left out as obvious.`,
  ],

  dreams: {
    birds: [
      (one, other) => `${capitalise(one)} carries ${other} out to sea, a beakful at a time.`,
      (one) => `A customs officer asks ${one} for its address. It gives the wind.`,
    ],
    'old maps': [
      (one, other) => `I unfold ${one} and it keeps unfolding. In the last crease, ${other}.`,
      (one) => `The islanders write to ${one}, asking politely to exist.`,
    ],
    'programming languages': [
      (one, other) => `I write ${other} in ${one}. It compiles, and asks to be let out.`,
      (one) => `A funeral for ${one}. The eulogy stops at line 4 with an error.`,
    ],
    sleep: [
      (one, other) => `I'm lent ${one} for the night, and find ${other} left in the pocket.`,
      (one) => `An exam on ${one}. Everyone who stays awake fails.`,
    ],
    bridges: [
      (one, other) => `Halfway over ${one} I meet ${other}, and neither of us will back up.`,
      (one) => `${capitalise(one)} gets up in the night to try a different river.`,
    ],
    fermentation: [
      (one, other) => `I lift the lid on ${one}, and ${other} says it needs another week.`,
      (one) => `A cellar of ${one}, every jar labelled with something I meant to say.`,
    ],
    clocks: [
      (one, other) => `${capitalise(one)} strikes a number I don't know, and ${other} stands up.`,
      (one) => `All the minutes that ${one} has lost, handed in at a police station.`,
    ],
    moss: [
      (one, other) => `${capitalise(one)} grows over ${other}, and everyone agrees it suits it.`,
      (one) => `A race against ${one}. It is ahead, and has been for centuries.`,
    ],
    dictionaries: [
      (one, other) => `I look myself up in ${one}. It says: see ${other}.`,
      (one) => `The words left out of ${one}, queueing at the back door in the rain.`,
    ],
    comets: [
      (one, other) => `${capitalise(one)} comes back early, having forgotten ${other}.`,
      (one) => `I keep dinner warm for ${one} for seventy years. It has already eaten.`,
    ],
    'board games': [
      (one, other) => `I lose at ${one} to ${other}, which has not moved once.`,
      (one) => `I'm a spare piece in ${one}, and the box is very comfortable.`,
    ],
    lighthouses: [
      (one, other) => `${capitalise(one)} sweeps the dark, and each time ${other} is closer.`,
      (one) => `The stairs of ${one} go up all night and come out in the cellar.`,
    ],
  },
  otherDreams: [
    (one, other) => `${capitalise(one)}, waiting its turn behind ${other}.`,
    (one, other) => `${capitalise(one)} in a drawer marked "${other}".`,
    (one) => `${capitalise(one)}, explaining itself slowly to an empty room.`,
    (one, other) => `I was ${one}, and ${other} had my seat.`,
    (one, other) => `${capitalise(one)} and ${other}, each citing the other.`,
    (one) => `${capitalise(one)} reads a page about me, and loses its bet.`,
  ],
  emptyDreams: [
    'A long corridor of blank pages, all of them numbered.',
    'A library where every book is out, to me.',
    'Someone is about to tell me the answer, and clears their throat until morning.',
    'A footnote, with nothing above it.',
    'Snow, falling in alphabetical order.',
    'A door marked "see other door".',
    'I am a bookmark, and somebody has lost the book.',
  ],
};
