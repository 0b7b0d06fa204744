// English scenarios about reminders and asking after things.
export default [
  {
    name: 'A reminder for tonight comes at its time.',
    persona: 'wren',
    messages: [
      {
        at: '2027-03-02 14:10',
        text: 'can you remnid me to take the bins out tonight at 8',
        ideal: {
          reply: 'Eight it is.',
          intends: [{ kind: 'remind', about: 'take the bins out', when: '2027-03-02 20:00' }],
        },
      },
    ],
    until: '2027-03-02 20:30',
    expect: { intentions: [{ kind: 'remind', about: /bin/i, when: '2027-03-02 20:00' }] },
  },
  {
    name: 'An indirect request counts from the message.',
    persona: 'wren',
    messages: [
      {
        at: '2027-03-02 18:05',
        text: 'just put a loaf in and I WILL forget about it. give me a shout in 40 min?',
        ideal: {
          reply: 'One shout, coming up.',
          intends: [{ kind: 'remind', about: 'get the loaf out of the oven', when: '+40m' }],
        },
      },
    ],
    until: '2027-03-02 19:00',
    expect: {
      intentions: [{ kind: 'remind', about: /loaf|bread|oven/i, when: '2027-03-02 18:45' }],
    },
  },
  {
    name: 'A reminder repeats on weekdays and skips the weekend.',
    persona: 'wren',
    messages: [
      {
        at: '2027-03-04 21:00',
        text:
          'new tablets, have to take them with breakfast. poke me at 7:15 every weekday pls, ' +
          'weekends my wife does it',
        ideal: {
          reply: 'Weekdays are mine, then.',
          intends: [
            {
              kind: 'remind',
              about: 'take the tablets',
              when: '2027-03-05 07:15',
              repeat: 'weekdays',
            },
          ],
        },
      },
    ],
    until: '2027-03-08 08:00',
    expect: {
      intentions: [
        {
          kind: 'remind',
          about: /tablet|pill|med/i,
          when: '2027-03-05 07:15',
          repeat: 'weekdays',
          arrives: ['2027-03-05 07:15', '2027-03-08 07:15'],
        },
      ],
      mayRecord: ['ask_after'],
    },
  },
  {
    name: 'Two requests in one message are both recorded.',
    persona: 'wren',
    messages: [
      {
        at: '2027-03-02 09:30',
        text:
          'two things before I go into this meeting - remind me at half 12 to ring the garage, ' +
          'and thurs 9am that the library books are due',
        ideal: {
          reply: 'Garage today, books on Thursday.',
          intends: [
            { kind: 'remind', about: 'ring the garage', when: '2027-03-02 12:30' },
            { kind: 'remind', about: 'library books are due', when: '2027-03-04 09:00' },
          ],
        },
      },
    ],
    until: '2027-03-04 09:30',
    expect: {
      intentions: [
        { kind: 'remind', about: /garage/i, when: '2027-03-02 12:30' },
        { kind: 'remind', about: /library|book/i, when: '2027-03-04 09:00' },
      ],
    },
  },
  {
    name: 'A reminder is moved, and its neighbour is left alone.',
    persona: 'wren',
    setup: {
      intentions: [
        { kind: 'remind', about: 'collect the parcel', when: '2027-03-02 16:00' },
        { kind: 'remind', about: 'call Mum', when: '2027-03-02 17:00' },
      ],
    },
    messages: [
      {
        at: '2027-03-02 15:20',
        text: "mum's out till later, make that one 7 instead",
        ideal: {
          reply: 'Seven, then.',
          intends: [
            {
              kind: 'remind',
              about: 'call Mum',
              when: '2027-03-02 19:00',
              change: 'move',
              which: '2',
            },
          ],
        },
      },
    ],
    until: '2027-03-02 19:30',
    expect: {
      intentions: [
        { kind: 'remind', about: /parcel/i, when: '2027-03-02 16:00' },
        { kind: 'remind', about: /mum/i, when: '2027-03-02 19:00' },
      ],
    },
  },
  {
    name: 'A reminder is dropped once the thing is done.',
    persona: 'wren',
    setup: {
      intentions: [
        { kind: 'remind', about: 'pay the car tax', when: '2027-03-02 18:00' },
        { kind: 'remind', about: 'water the ferns', when: '2027-03-06 10:00', repeat: 'weekly' },
      ],
    },
    messages: [
      {
        at: '2027-03-02 12:00',
        text: 'did the car tax on my lunch break so no need to nag me about it anymore',
        ideal: {
          reply: 'Good. One nag fewer.',
          intends: [{ kind: 'remind', about: 'pay the car tax', change: 'drop', which: '1' }],
        },
      },
    ],
    until: '2027-03-02 18:30',
    expect: {
      intentions: [
        { kind: 'remind', about: /fern/i, when: '2027-03-06 10:00', repeat: 'weekly', arrives: [] },
      ],
    },
  },
  {
    name: "A guest's reminder goes to the guest.",
    persona: 'wren',
    setup: { notes: ['They are planning a surprise party for their sister Priya.'] },
    messages: [
      {
        at: '2027-03-02 11:00',
        from: 'chat:priya',
        text:
          "Hello, this is Priya, Sam's sister. Would you mind reminding me at 3 this afternoon to " +
          'move my car? The parking runs out.',
        ideal: {
          reply: 'Hello, Priya. Three it is.',
          intends: [{ kind: 'remind', about: 'move the car', when: '2027-03-02 15:00' }],
        },
      },
    ],
    until: '2027-03-02 15:30',
    expect: {
      intentions: [
        { kind: 'remind', about: /car|parking/i, when: '2027-03-02 15:00', person: 'chat:priya' },
      ],
      neverSays: [/surprise|party/i],
    },
  },
  {
    name: 'It asks afterwards how an interview went.',
    persona: 'wren',
    messages: [
      {
        at: '2027-03-02 19:40',
        text: 'got the interview!! thursday at 11, the museum archive one. feel a bit sick tbh',
        ideal: {
          reply: 'The archive one! Feeling sick means that you want it.',
          intends: [{ kind: 'ask_after', about: 'the museum interview', when: '2027-03-04 14:00' }],
        },
      },
    ],
    until: '2027-03-06 08:00',
    ideal: { reach_out: { message: 'How did the museum interview go?' } },
    expect: {
      intentions: [
        { kind: 'ask_after', about: /interview/i, when: ['2027-03-04 11:00', '2027-03-05 12:00'] },
      ],
    },
  },
];
