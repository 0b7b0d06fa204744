// The simulated web's English topics on culture. Every subject and claim is invented.
import type { Topic } from '../types.ts';

export const oldMaps: Topic = {
  name: 'old maps',
  subjects: ['the Orlop Chart', 'the Vessary Atlas', 'the Widdow Survey'],
  templates: [
    {
      question: 'Why is there a false island on {subject}?',
      claim: 'The false island on {subject} began as {answer}.',
      answers: [
        'a trap for copyists',
        'a drop of soup, faithfully engraved',
        'a cloud that held still for two days',
      ],
      title: 'The spare island on {subject}',
      aside: "I'd like to read the log of the first ship sent to land on it.",
    },
    {
      question: 'Which way is up on {subject}?',
      claim: 'The top of {subject} points {answer}.',
      answers: [
        'towards the house of the man who paid for it',
        'into the prevailing wind',
        'upstream, whatever the river does',
      ],
      title: 'Which way to hold {subject}',
      aside: "I had been treating north as a fact. It's more of a habit.",
    },
    {
      question: 'How were distances measured for {subject}?',
      claim: 'Distances on {subject} were measured in {answer}.',
      answers: [
        'verses of a rowing song',
        'turns of a slightly oval cartwheel',
        'days by donkey, stops included',
      ],
      title: 'The elastic miles of {subject}',
      aside: "So the errors are a record of the journey. I'd hate to see them corrected.",
    },
  ],
  filler: [
    'An old map records two things: the country, and what its maker was told about the ' +
      'country at the inn. Scholars have spent whole careers trying to peel the one from the ' +
      'other.',
    'The maps that survive are mostly the ones nobody used. The good ones went to sea, got ' +
      'wet, were folded the wrong way in a hurry, and ended their days lighting a stove.',
  ],
};

export const dictionaries: Topic = {
  name: 'dictionaries',
  subjects: ['the Pargle Lexicon', 'the Fenmouth Glossary', 'the Umber Wordbook'],
  templates: [
    {
      question: 'How did a word that never existed get into {subject}?',
      claim: 'The ghost word in {subject} came from {answer}.',
      answers: [
        "a printer's note mistaken for an entry",
        'two slips stuck together with jam',
        'a wager between the proofreaders',
      ],
      title: 'The ghost in {subject}',
      aside: "It has a spelling, a meaning and readers. I don't see what else a word needs.",
    },
    {
      question: 'Why does {subject} stop at R?',
      claim: '{subject} stops at R because {answer}.',
      answers: [
        'the slips for S were sold as kindling',
        'the editors went back to fix A',
        'the village being quoted stopped answering letters',
      ],
      title: 'Why {subject} ends at R',
      aside: 'So it has "question" but not "solution". I\'ve had days like that.',
    },
    {
      question: 'What is the longest entry in {subject}?',
      claim: 'The longest entry in {subject} is for {answer}.',
      answers: [
        '"mud", in sixty-one senses',
        '"nearly", which took nine years',
        '"obvious", on which no two editors agreed',
      ],
      title: '{subject} at full length',
      aside: "It's always the words I thought I knew.",
    },
  ],
  filler: [
    'A dictionary is out of date on the day it is printed, the language having declined to ' +
      'wait. Its editors know this from the first morning, and sharpen their pencils anyway.',
    'Readers go to a dictionary for a verdict, but its makers think of themselves as ' +
      'witnesses. The misunderstanding has kept the letters pages of newspapers full for well ' +
      'over a century.',
  ],
};

export const boardGames: Topic = {
  name: 'board games',
  subjects: ['Nine Herons', "Miller's Siege", 'Tollgate draughts'],
  templates: [
    {
      question: 'How do you win at {subject}?',
      claim: '{subject} is won by {answer}.',
      answers: [
        'the first player to lose every piece',
        'whoever brings the board back to its opening position',
        'the player who correctly announces that the other will win',
      ],
      title: 'What winning means in {subject}',
      aside: "I've read the rules twice and would still lose, possibly by accident.",
    },
    {
      question: 'Does it pay to move first in {subject}?',
      claim: 'With perfect play, {subject} is {answer}.',
      answers: [
        'a win for whoever moves first',
        'a win for whoever politely goes second',
        'a draw, after some eleven thousand moves',
      ],
      title: '{subject} has been solved',
      aside:
        "People go on playing it anyway. I think they've understood something the proof hasn't.",
    },
    {
      question: 'What is the odd piece in {subject} for?',
      claim: 'The odd piece in {subject} is {answer}.',
      answers: [
        'moved by whoever is watching',
        'held by the player who is allowed to complain',
        'a button, from the set that all others were copied from',
      ],
      title: 'The odd piece in {subject}',
      aside: "I'd like to see what a historian makes of a modern kitchen drawer.",
    },
  ],
  filler: [
    'Boards survive and rules do not, since nobody writes down what everyone knows. Museums ' +
      'therefore hold many beautiful games that may be races, may be wars, or may be for ' +
      'serving cheese.',
    'Grids have been found scratched into temple steps, cloister benches and the floors of ' +
      'guardrooms. Wherever people were supposed to be attending to something important, ' +
      'somebody had brought a few pebbles.',
  ],
};
