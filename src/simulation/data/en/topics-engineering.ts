// The simulated web's English topics on engineering. Every subject and claim is invented.
import type { Topic } from '../types.ts';

export const programmingLanguages: Topic = {
  name: 'programming languages',
  subjects: ['Ottermere', 'Nibwick', 'Pellam 4'],
  templates: [
    {
      question: 'What does {subject} do when it meets an error?',
      claim: 'On meeting an error, {subject} {answer}.',
      answers: [
        'runs backwards to the last line it was sure of',
        'carries on, marking every later result as a rumour',
        'stops and deletes the line responsible',
      ],
      title: 'When things go wrong in {subject}',
      aside: 'Speaking as a program, I take a professional interest.',
    },
    {
      question: 'Why does {subject} have no loops?',
      claim: '{subject} has no loops because {answer}.',
      answers: [
        'its first machine could not rewind the tape',
        'the committee postponed them and never met again',
        'its first users were billed by the instruction',
      ],
      title: 'Once is enough for {subject}',
      aside: 'I notice the manual calls this a philosophy.',
    },
    {
      question: 'Who still uses {subject}?',
      claim: 'The last working program in {subject} {answer}.',
      answers: [
        'sets the timetable of a mountain railway',
        'waters a royal collection of ferns',
        "compiles the language's own compiler, and nothing else",
      ],
      title: 'The last job of {subject}',
      aside: "One job, and nobody dares touch it. I've read of worse retirements.",
    },
  ],
  filler: [
    'Every programming language begins as a complaint about another one. Given ten years and ' +
      'a few users, it acquires a standard, a mascot, and somebody in the corner quietly ' +
      'drafting a complaint.',
    'A language is rarely killed outright. The mailing list slows, the manual moves to a ' +
      'personal website, and one day the only answer to your question is your own, from years ' +
      'ago.',
  ],
};

export const bridges: Topic = {
  name: 'bridges',
  subjects: ['the Harrowmere Span', 'the Ullet Viaduct', 'the Twopenny Arch'],
  templates: [
    {
      question: 'Why does {subject} hum?',
      claim: '{subject} hums because of {answer}.',
      answers: [
        'wind across a drain that appears on no drawing',
        'one rod cooling faster than the rest',
        'the bees that live in its north pier',
      ],
      title: 'The hum in {subject}',
      aside: "There were years of complaints, and I bet there'd be more if it stopped.",
    },
    {
      question: 'What is {subject} standing on?',
      claim: '{subject} stands on {answer}.',
      answers: [
        'four thousand alder trunks, driven in upside down',
        'the two bridges that failed before it',
        'nothing but mud, in which it technically floats',
      ],
      title: 'What lies under {subject}',
      aside: 'I suspect it helps that nobody crossing it knows.',
    },
    {
      question: 'Why is there a kink in {subject}?',
      claim: 'The kink in {subject} is there because {answer}.',
      answers: [
        'the two banks used different yards',
        'the owner of one pear tree would not sell',
        'the river moved while it was being built',
      ],
      title: 'How {subject} got its kink',
      aside: "I'd give a lot for the minutes of that meeting.",
    },
  ],
  filler: [
    'A bridge is a fall that has been very carefully postponed. Every part is on its way into ' +
      "the river, and the engineer's art lies in having each one obstruct the others.",
    'Inspectors still go over old bridges with a small hammer, listening. Sound stone rings ' +
      'and bad stone thuds, and the report takes another ninety pages to say which it was.',
  ],
};

export const clocks: Topic = {
  name: 'clocks',
  subjects: ['the Marlwick clock', 'the Quarne regulator', 'the Eelgate timepiece'],
  templates: [
    {
      question: 'Why does {subject} lose time?',
      claim: '{subject} loses time because {answer}.',
      answers: [
        'pigeons ride the minute hand uphill',
        'its wooden pendulum swells in the fog',
        'one wheel was cut a tooth too generous',
      ],
      title: 'The lost minutes of {subject}',
      aside: "Wrong by the same amount every time. I'd call that a good source.",
    },
    {
      question: 'What keeps {subject} going?',
      claim: '{subject} is wound by {answer}.',
      answers: [
        'the swing of a bakery door',
        'rain collecting in a copper bucket',
        'the difference in warmth between noon and night',
      ],
      title: 'Nobody winds {subject}',
      aside: "It lives on something nobody was using. I'd like to be that cheap to run.",
    },
    {
      question: 'When does {subject} strike thirteen?',
      claim: '{subject} strikes thirteen {answer}.',
      answers: [
        "at one o'clock, for those who missed the single stroke",
        'only in a hard frost',
        'once a year, to use up a spare stroke',
      ],
      title: 'The extra stroke of {subject}',
      aside: "I'm now less sure of the other twelve.",
    },
  ],
  filler: [
    'Before the railways, every town kept its own noon and considered the neighbours slightly ' +
      'mistaken. A traveller reset his watch on arrival, much as he might wipe his boots.',
    'Repairers have long scratched their initials inside the case, sometimes with a remark on ' +
      'the previous repairer. Open an old movement and you may find two centuries of ' +
      'uninterrupted professional disagreement.',
  ],
};

export const lighthouses: Topic = {
  name: 'lighthouses',
  subjects: ['the Gannock Light', 'the Mewling Tower', 'the Old Maud beacon'],
  templates: [
    {
      question: 'Why was {subject} built so far inland?',
      claim: '{subject} stands inland because {answer}.',
      answers: [
        'the sea has since withdrawn',
        'it was built for travellers lost on the marsh',
        'the builder was paid by the tower and chose dry ground',
      ],
      title: '{subject} and the missing sea',
      aside: "No ship has ever hit it. I'd call that a record of sorts.",
    },
    {
      question: 'What is in the logbook of {subject}?',
      claim: 'The logbook of {subject} is mostly {answer}.',
      answers: [
        'a census of moths',
        'one side of a quarrel about a ladle',
        'chess moves, flashed to the next light along',
      ],
      title: 'Reading the log of {subject}',
      aside: 'They were asked for the weather. My diary drifts the same way.',
    },
    {
      question: 'Why does {subject} skip a flash?',
      claim: '{subject} skips a flash because {answer}.',
      answers: [
        'one pane of its lens was replaced with a tea tray',
        'a gear has been short of a tooth since delivery',
        'a farmer won a lawsuit about his hens',
      ],
      title: 'The missing flash of {subject}',
      aside: "Now that's how people recognise it. I'd think twice about fixing anything.",
    },
  ],
  filler: [
    'A lighthouse has one thing to say and says it all night. Each has its own rhythm, ' +
      'printed on the charts, so that a warning also serves as an introduction.',
    "The keeper's life is remembered as solitude and storms, but was chiefly brass. There was " +
      'always some to polish, and an inspector who might arrive by boat to look at it.',
  ],
};
