// The times and the events of the simulated owner's life, in English. All of them are invented.
import type { Everyday } from '../talk-types.ts';

export const everyday: Everyday = {
  times: [
    { words: 'tomorrow at nine', days: 1, time: '09:00' },
    { words: 'tomorrow at 6:30', days: 1, time: '06:30' },
    { words: 'tomorrow at noon', days: 1, time: '12:00' },
    { words: 'on Monday at ten', weekday: 1, time: '10:00' },
    { words: 'on Friday at five', weekday: 5, time: '17:00' },
    { words: 'every evening at nine', time: '21:00', repeat: 'daily' },
    { words: 'every weekday at 7:15', time: '07:15', repeat: 'weekdays' },
    { words: 'every Sunday at six', weekday: 0, time: '18:00', repeat: 'weekly' },
    { words: 'every Wednesday at eight', weekday: 3, time: '20:00', repeat: 'weekly' },
  ],

  days: [
    { words: 'tomorrow', days: 1, time: '18:00' },
    { words: 'on Tuesday', weekday: 2, time: '18:00' },
    { words: 'on Thursday', weekday: 4, time: '18:00' },
  ],

  happenings: [
    {
      mention: "I've got the dentist {day}, dreading it",
      about: 'the dentist',
      questions: ['How was the dentist?', 'Did the dentist find anything?'],
      outcomes: [
        ['one filling, could have been worse', 'One is a number you can live with.'],
        ['nothing wrong, all that dread for nothing', 'Dread is a poor forecaster.'],
      ],
    },
    {
      mention: 'the interview is {day}',
      about: 'the interview',
      questions: ['How did the interview go?', 'What did they ask you at the interview?'],
      outcomes: [
        ['it ran an hour over, mostly on my old job', 'Nobody runs over for a no.'],
        ['froze on the first question, fine after that', 'They will remember the rest.'],
      ],
    },
    {
      mention: "I'm giving the talk {day} and the slides aren't done",
      about: 'the talk',
      questions: ['How did the talk go?', 'Did the slides make it to the talk?'],
      outcomes: [
        ['finished the slides on the bus. people laughed', 'The bus deserves a credit.'],
        ['the projector died, so I just talked', 'That may have been the better talk.'],
      ],
    },
    {
      mention: 'taking the cat to the vet {day}, she is off her food',
      about: 'the vet',
      questions: ['What did the vet say?', 'How is the cat, after the vet?'],
      outcomes: [
        ['a bad tooth. she is eating again', 'Good. A tooth can be fixed.'],
        ['more tests next week', 'The waiting is the hard part. Poor cat.'],
      ],
    },
    {
      mention: 'my sister is visiting next month',
      about: 'sister',
      questions: ['Where will you take your sister?', 'Has your sister said how long she stays?'],
      outcomes: [['a week, and she only wants to see the sea', 'That is an easy guest.']],
    },
    {
      mention: 'I started running again, badly',
      about: 'running',
      questions: ['Is the running any less bad yet?', 'How far does the running get you now?'],
      outcomes: [
        ['two miles without stopping', 'That no longer counts as badly.'],
        ['skipped it all week', 'The road will keep.'],
      ],
    },
  ],
};
