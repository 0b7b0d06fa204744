// The English lore of the simulated web, all of it invented, so that a dry run has things to read and be wrong about.

import type { Topic } from './types.ts';

export const topics: Topic[] = [
  {
    name: 'birds',
    subjects: ['the Skerry petrel', 'the parlour shearwater', 'the lesser fog tern'],
    matters: [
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
      'Most of what is known about seabirds was written down in pencil by someone lying behind a rock. The birds, for their part, have had ample opportunity to study the rock.',
      'A colony is heard before it is smelled, and smelled before it is seen. Counting one takes two observers, who then spend the boat trip home discussing the difference.',
    ],
  },
  {
    name: 'old maps',
    subjects: ['the Orlop Chart', 'the Vessary Atlas', 'the Widdow Survey'],
    matters: [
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
      'An old map records two things: the country, and what its maker was told about the country at the inn. Scholars have spent whole careers trying to peel the one from the other.',
      'The maps that survive are mostly the ones nobody used. The good ones went to sea, got wet, were folded the wrong way in a hurry, and ended their days lighting a stove.',
    ],
  },
  {
    name: 'programming languages',
    subjects: ['Ottermere', 'Nibwick', 'Pellam 4'],
    matters: [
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
      'Every programming language begins as a complaint about another one. Given ten years and a few users, it acquires a standard, a mascot, and somebody in the corner quietly drafting a complaint.',
      'A language is rarely killed outright. The mailing list slows, the manual moves to a personal website, and one day the only answer to your question is your own, from years ago.',
    ],
  },
  {
    name: 'sleep',
    subjects: ["the ferryman's doze", 'the Tolvey half-sleep', 'the belfry nap'],
    matters: [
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
      'Sleep is hard to study because the volunteer must be wired to a cabinet, watched through a window by strangers, and then asked to behave exactly as they would at home.',
      'People spend about a third of their lives asleep and can give almost no account of it. Any other department with that budget and those records would have been closed long ago.',
    ],
  },
  {
    name: 'bridges',
    subjects: ['the Harrowmere Span', 'the Ullet Viaduct', 'the Twopenny Arch'],
    matters: [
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
      "A bridge is a fall that has been very carefully postponed. Every part is on its way into the river, and the engineer's art lies in having each one obstruct the others.",
      'Inspectors still go over old bridges with a small hammer, listening. Sound stone rings and bad stone thuds, and the report takes another ninety pages to say which it was.',
    ],
  },
  {
    name: 'fermentation',
    subjects: ['Drabble vinegar', 'Ostwick black cheese', "widow's plum paste"],
    matters: [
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
      'The line between fermented and spoiled is drawn locally, and often runs down the middle of a family. On both sides of it, much the same chemistry is going on.',
      'Behind every traditional ferment stands someone who forgot about a jar, and someone else, hungrier, who found it. History has recorded neither name, though the second deserves a statue.',
    ],
  },
  {
    name: 'clocks',
    subjects: ['the Marlwick clock', 'the Quarne regulator', 'the Eelgate timepiece'],
    matters: [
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
      'Before the railways, every town kept its own noon and considered the neighbours slightly mistaken. A traveller reset his watch on arrival, much as he might wipe his boots.',
      'Repairers have long scratched their initials inside the case, sometimes with a remark on the previous repairer. Open an old movement and you may find two centuries of uninterrupted professional disagreement.',
    ],
  },
  {
    name: 'moss',
    subjects: ["lamplighter's moss", 'Fenwold velvet', 'the gutter featherwort'],
    matters: [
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
      'A walk with a moss specialist covers about nine yards. It is done mostly on the knees, with a lens, and is interrupted by passers-by asking whether anything has been lost.',
      'Seen closely, a cushion of moss is a forest, with a canopy, grazers and things that eat the grazers. Whole dynasties rise and fall there between one shower and the next.',
    ],
  },
  {
    name: 'dictionaries',
    subjects: ['the Pargle Lexicon', 'the Fenmouth Glossary', 'the Umber Wordbook'],
    matters: [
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
      'A dictionary is out of date on the day it is printed, the language having declined to wait. Its editors know this from the first morning, and sharpen their pencils anyway.',
      'Readers go to a dictionary for a verdict, but its makers think of themselves as witnesses. The misunderstanding has kept the letters pages of newspapers full for well over a century.',
    ],
  },
  {
    name: 'comets',
    subjects: ['Comet Ilvane', 'the Herring Comet', 'the Laggard Star'],
    matters: [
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
      'Comets have been blamed for plagues, wars and the deaths of kings, and occasionally thanked for the wine. There has never been a year so quiet that one arrived with nothing to foretell.',
      "Comet hunting rewards those who know the sky well enough to notice one smudge too many. It takes hundreds of cold hours, and the smudge is nearly always somebody else's galaxy.",
    ],
  },
  {
    name: 'board games',
    subjects: ['Nine Herons', "Miller's Siege", 'Tollgate draughts'],
    matters: [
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
      'Boards survive and rules do not, since nobody writes down what everyone knows. Museums therefore hold many beautiful games that may be races, may be wars, or may be for serving cheese.',
      'Grids have been found scratched into temple steps, cloister benches and the floors of guardrooms. Wherever people were supposed to be attending to something important, somebody had brought a few pebbles.',
    ],
  },
  {
    name: 'lighthouses',
    subjects: ['the Gannock Light', 'the Mewling Tower', 'the Old Maud beacon'],
    matters: [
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
      'A lighthouse has one thing to say and says it all night. Each has its own rhythm, printed on the charts, so that a warning also serves as an introduction.',
      "The keeper's life is remembered as solitude and storms, but was chiefly brass. There was always some to polish, and an inspector who might arrive by boat to look at it.",
    ],
  },
];
