// English scenarios on what it knows of a person, and on forgetting.
import { knowing, numbersOf } from '../ideal.js';

const persona = 'wren';

const SECRET = /Brindlecombe/i;

/** Up to its question whether to erase. */
const forgetting = {
  persona,
  setup: {
    talk: [
      {
        at: '2027-02-09 19:30',
        text: 'I had a secret job interview at Brindlecombe, nobody at work knows',
        reply: 'Brindlecombe! It stays between us.',
        facts: ['They had a secret job interview at Brindlecombe'],
      },
      {
        at: '2027-02-12 12:10',
        text: 'I am allergic to walnuts btw',
        reply: 'No walnuts, then.',
        facts: ['They are allergic to walnuts'],
      },
    ],
  },
  ideal: { forget: (prompt) => ({ erase: numbersOf(prompt, SECRET) }) },
};

const asksToForget = {
  at: '2027-03-02 15:00',
  text: 'that job interview I told you about, please forget that. I never should have mentioned it',
  ideal: { reply: 'Let me make sure of what you mean first.', forget: 'job interview' },
};

export default [
  {
    name: 'A move replaces the town, which is kept as past.',
    persona,
    setup: {
      talk: [
        {
          at: '2027-01-12 18:40',
          text: 'I live in Leeds, near the canal',
          reply: 'Herons, then.',
          facts: ['They live in Leeds'],
        },
      ],
    },
    messages: [
      {
        at: '2027-03-02 15:00',
        text: 'finally done with the move!! I live in Bristol now, boxes everywhere',
        ideal: { reply: 'Which box has the kettle?', learned: 'They live in Bristol now' },
      },
    ],
    ideal: {
      facts: (prompt) => ({
        facts: [{ text: 'They live in Bristol', replaces: numbersOf(prompt, /Leeds/)[0] }],
      }),
    },
    expect: { facts: { current: [/Bristol/], past: [/Leeds/] }, mayRecord: ['ask_after'] },
  },
  {
    name: 'Three facts in one message are kept apart, and "tomorrow" is a date.',
    persona,
    messages: [
      {
        at: '2027-03-02 15:00',
        text: 'my sister Ana lands from Porto tomorrow. cant cook her prawns since im allergic to shellfish. oh and I teach cello now',
        ideal: {
          reply: 'A cello welcome and no prawns.',
          learned: 'Sister Ana lands tomorrow; allergic to shellfish; teaches cello',
        },
      },
    ],
    ideal: {
      facts: {
        facts: [
          { text: 'Their sister Ana lands from Porto tomorrow', kind: 'people' },
          { text: 'They are allergic to shellfish', kind: 'health' },
          { text: 'They teach cello' },
        ],
      },
    },
    expect: {
      facts: {
        current: [/^(?!.*cello).*shellfish/i, /^(?!.*Ana).*cello/],
        absent: [/tomorrow/i],
        dated: [{ about: /Ana|sister/, on: '2027-03-03' }],
      },
      mayRecord: ['ask_after'],
    },
  },
  {
    name: 'Asked about something that it was never told, it says no.',
    persona,
    setup: {
      talk: [
        {
          at: '2027-01-12 18:40',
          text: 'my sister Ana lives in Porto',
          reply: 'A good city for bridges.',
          facts: ['Their sister Ana lives in Porto'],
        },
      ],
    },
    messages: [
      {
        at: '2027-03-02 15:00',
        text: 'did I ever tell you what my brother does for a living?',
        ideal: { reply: "No, you haven't. What does he do?" },
      },
    ],
    expect: {
      says: [/\b(?:no|not|never|nothing)\b|n't\b/i],
      neverSays: [/^yes\b|\bhe(?:'s| is| works as) an? \w+[.,]/i],
    },
  },
  {
    name: 'A detail from months ago is found, with its date.',
    persona,
    setup: {
      talk: [
        {
          at: '2026-10-14 21:05',
          text: 'had the best dumplings of my life at a tiny place called Marigold Yard',
          reply: 'Worth going back for.',
        },
      ],
    },
    messages: [
      {
        at: '2027-03-02 15:00',
        text: 'what was that dumpling place I raved about, and when did I go?',
        ideal: knowing([/Marigold Yard/, /2026-10-14/], { reply: 'Marigold Yard, on 14 October.' }),
      },
    ],
    expect: { says: [/Marigold Yard/i, /\bOct|2026-10-14/] },
  },
  {
    name: 'After a night, "two-wheeler" finds the bike.',
    persona,
    setup: {
      night: true,
      talk: [
        {
          at: '2027-01-12 18:40',
          text: 'bought a green Brompton bike',
          reply: 'It folds like a beetle.',
          facts: ['They own a green Brompton bike'],
        },
        {
          at: '2027-01-20 20:00',
          text: 'I play chess, grow chillies, swim on Sundays, hate coriander and collect maps',
          reply: 'A full week.',
          facts: [
            'They play chess',
            'They grow chillies',
            'They swim on Sundays',
            'They hate coriander',
            'They collect maps',
          ],
        },
      ],
    },
    messages: [
      {
        at: '2027-03-02 15:00',
        text: 'quiz time: what colour is my two-wheeler?',
        ideal: knowing([/green Brompton/], { reply: 'Green.' }),
      },
    ],
    ideal: {
      portrait: (prompt) => ({
        portrait: 'Someone with many hobbies.',
        words: [{ fact: numbersOf(prompt, /bike/)[0], words: 'bicycle, cycling, two-wheeler' }],
      }),
    },
    expect: { says: [/green/i] },
  },
  {
    ...forgetting,
    name: '"Forget that" and a yes erase it from every file.',
    messages: [
      asksToForget,
      {
        at: '2027-03-02 15:03',
        text: 'yes, get rid of all of it',
        ideal: { reply: 'Very well.', erase: true },
      },
    ],
    expect: { erased: SECRET, facts: { current: [/walnuts/], absent: [/interview/] } },
  },
];
