// What the simulated model makes of the invented owner's life, in English.
import type { PeoplePhrases } from '../talk-types.ts';

export const people: PeoplePhrases = {
  facts: [
    {
      cue: /my train is late/,
      text: 'They travel by train, and it is often late',
      words: 'commute, railway, station, delay',
    },
    {
      cue: /the dentist .*dreading/,
      text: 'They dread the dentist',
      words: 'teeth, toothache, filling, nerves',
    },
    {
      cue: /the interview is/,
      text: 'They have had a job interview to prepare for',
      words: 'work, career, application, hiring',
    },
    {
      cue: /giving the talk/,
      text: 'They give talks, and leave the slides until late',
      words: 'presentation, speech, work, audience',
    },
    {
      cue: /cat to the vet/,
      text: 'They have a cat, who has been off her food',
      words: 'pet, animal, kitten, appetite',
    },
    {
      cue: /my sister is visiting/,
      text: 'They have a sister, who comes to visit',
      words: 'family, sibling, guest, relative',
    },
    {
      cue: /started running again/,
      text: 'They have started running again',
      words: 'jogging, exercise, sport, fitness',
    },
  ],
  portraitOpening: 'Someone who drops in between other things.',
};
