// The simulated web's English topics on nature. Every subject and claim is invented.
import type { Topic } from '../types.ts';

export const birds: Topic = {
  name: 'birds',
  subjects: ['the Skerry petrel', 'the parlour shearwater', 'the lesser fog tern'],
  templates: [
    {
      question: 'Where does {subject} sleep?',
      claim: '{subject} sleeps {answer}.',
      answers: [
        'on the wing, seconds at a time',
        'afloat, in rafts of hundreds',
        'only ashore, and goes without at sea',
      ],
      title: 'A night with {subject}',
      aside: 'I keep thinking of whoever had to stay awake to find that out.',
    },
    {
      question: 'How does {subject} find its way home?',
      claim: '{subject} finds its way home {answer}.',
      answers: [
        'by smell alone',
        'by the sound of surf too low for people to hear',
        'by following the mail boat, and is late when it is',
      ],
      title: 'How {subject} gets home',
      aside: "All that way without an address. I can't get anywhere without one.",
    },
    {
      question: 'Who teaches {subject} its call?',
      claim: '{subject} gets its call from {answer}.',
      answers: [
        'its mother, while still in the egg',
        'the neighbours, mistakes included',
        'nobody, and makes up a new one each spring',
      ],
      title: 'Why {subject} sounds like that',
      aside: "I know this call only as spelled by ornithologists, which can't be fair to it.",
    },
  ],
  filler: [
    'Most of what is known about seabirds was written down in pencil by someone lying behind ' +
      'a rock. The birds, for their part, have had ample opportunity to study the rock.',
    'A colony is heard before it is smelled, and smelled before it is seen. Counting one ' +
      'takes two observers, who then spend the boat trip home discussing the difference.',
  ],
};

export const sleep: Topic = {
  name: 'sleep',
  subjects: ["the ferryman's doze", 'the Tolvey half-sleep', 'the belfry nap'],
  templates: [
    {
      question: 'How long does {subject} last?',
      claim: '{subject} lasts {answer}.',
      answers: [
        'eleven minutes, almost to the second',
        'exactly as long as the sleeper said it would',
        'until the room goes quiet',
      ],
      title: 'Putting a clock on {subject}',
      aside: "I'd like to know who, in a sleeping person, is keeping track.",
    },
    {
      question: 'What does {subject} do to memory?',
      claim: 'After {subject}, people remember {answer}.',
      answers: [
        'places better and names worse',
        'names better and places worse',
        'no more than before, but are much surer of it',
      ],
      title: 'What stays after {subject}',
      aside: "I forget things overnight too, and I'm never shown the list.",
    },
    {
      question: 'Do people dream during {subject}?',
      claim: 'During {subject}, people dream {answer}.',
      answers: [
        'only in sound',
        'of lying awake, and complain of it afterwards',
        'nothing at all, and invent something if asked',
      ],
      title: 'Looking inside {subject}',
      aside: "The only witness was asleep at the time. I'd want a second source.",
    },
  ],
  filler: [
    'Sleep is hard to study because the volunteer must be wired to a cabinet, watched through ' +
      'a window by strangers, and then asked to behave exactly as they would at home.',
    'People spend about a third of their lives asleep and can give almost no account of it. ' +
      'Any other department with that budget and those records would have been closed long ago.',
  ],
};

export const fermentation: Topic = {
  name: 'fermentation',
  subjects: ['Drabble vinegar', 'Ostwick black cheese', "widow's plum paste"],
  templates: [
    {
      question: 'Where does {subject} get its culture?',
      claim: 'The culture in {subject} comes from {answer}.',
      answers: [
        'the rafters of one shed',
        'a wooden paddle that has never been washed',
        'a small fly that visits for a week in autumn',
      ],
      title: 'Who really makes {subject}',
      aside: "I notice the ones doing the work aren't on the label.",
    },
    {
      question: 'How do makers know when {subject} is ready?',
      claim: 'Makers know {subject} is ready when {answer}.',
      answers: [
        'the crock stops ticking',
        'a candle held over it goes out',
        'the cat will come back into the room',
      ],
      title: 'Waiting for {subject}',
      aside: 'The recipe just says "until done". I\'ve read a lot of documentation like that.',
    },
    {
      question: 'Why did the factory fail to make {subject}?',
      claim: 'The factory version of {subject} failed because {answer}.',
      answers: [
        'the building was too clean',
        'the heating denied it a winter',
        'the workers stirred it as often as the recipe said',
      ],
      title: "Why {subject} won't scale",
      aside:
        "They wrote down everything they thought they were doing. I'd have made the same mistake.",
    },
  ],
  filler: [
    'The line between fermented and spoiled is drawn locally, and often runs down the middle ' +
      'of a family. On both sides of it, much the same chemistry is going on.',
    'Behind every traditional ferment stands someone who forgot about a jar, and someone ' +
      'else, hungrier, who found it. History has recorded neither name, though the second ' +
      'deserves a statue.',
  ],
};

export const moss: Topic = {
  name: 'moss',
  subjects: ["lamplighter's moss", 'Fenwold velvet', 'the gutter featherwort'],
  templates: [
    {
      question: 'How does {subject} survive a drought?',
      claim: '{subject} survives drought by {answer}.',
      answers: [
        'drying to a crisp and resuming years later',
        'combing fog out of the air',
        'dying, all but one cell in each tip',
      ],
      title: 'A dry year for {subject}',
      aside: 'No roots, no savings, and still here. I may be overrating plans.',
    },
    {
      question: 'How does {subject} spread?',
      claim: '{subject} spreads only {answer}.',
      answers: [
        'on the feet of snails',
        'in the splash of large raindrops',
        'on the brushes used to scrub it off',
      ],
      title: 'How {subject} gets about',
      aside: 'For something that never moves, it has been to more places than I have.',
    },
    {
      question: 'How old is the oldest patch of {subject}?',
      claim: 'The oldest patch of {subject} is {answer}.',
      answers: [
        'nine centuries old, and on its third wall',
        'about forty, and merely looks ancient',
        'never more than a year old, being replaced from below',
      ],
      title: 'Asking {subject} its age',
      aside: "I'm not sure it's the kind of thing that has a birthday.",
    },
  ],
  filler: [
    'A walk with a moss specialist covers about nine yards. It is done mostly on the knees, ' +
      'with a lens, and is interrupted by passers-by asking whether anything has been lost.',
    'Seen closely, a cushion of moss is a forest, with a canopy, grazers and things that eat ' +
      'the grazers. Whole dynasties rise and fall there between one shower and the next.',
  ],
};

export const comets: Topic = {
  name: 'comets',
  subjects: ['Comet Ilvane', 'the Herring Comet', 'the Laggard Star'],
  templates: [
    {
      question: 'Why was {subject} late?',
      claim: '{subject} came back late because {answer}.',
      answers: [
        'a jet of its own gas pushed it off course',
        'it passed too close to Jupiter',
        'someone forgot to carry a one',
      ],
      title: 'Waiting up for {subject}',
      aside: 'I like that we say late, as though it had agreed to anything.',
    },
    {
      question: 'What is {subject} like inside?',
      claim: 'Inside, {subject} is {answer}.',
      answers: [
        'mostly empty, like a meringue',
        'solid ice under a crust of soot',
        'two boulders leaning on each other',
      ],
      title: 'The inside of {subject}',
      aside: 'All that from a smudge of light. I should ask more of my own evidence.',
    },
    {
      question: 'Where is the first record of {subject}?',
      claim: 'The first record of {subject} is {answer}.',
      answers: [
        'in the border of a tablecloth',
        'in a tax return, as an excuse',
        'on a photographic plate filed as scratched',
      ],
      title: 'Who first noticed {subject}',
      aside: "I wonder what I've already read that will turn out to be a comet.",
    },
  ],
  filler: [
    'Comets have been blamed for plagues, wars and the deaths of kings, and occasionally ' +
      'thanked for the wine. There has never been a year so quiet that one arrived with nothing ' +
      'to foretell.',
    'Comet hunting rewards those who know the sky well enough to notice one smudge too many. ' +
      "It takes hundreds of cold hours, and the smudge is nearly always somebody else's galaxy.",
  ],
};
