// Chinese scenarios about reminders and asking after things.
export default [
  {
    name: 'A reminder for tomorrow morning comes while it sleeps.',
    persona: 'xiaoman',
    messages: [
      {
        at: '2027-03-02 21:10',
        text: '明早五点半喊我一声 赶高铁 千万别忘了',
        ideal: {
          reply: '好，五点半喊你。',
          intends: [{ kind: 'remind', about: '起床赶高铁', when: '2027-03-03 05:30' }],
        },
      },
    ],
    until: '2027-03-03 06:00',
    expect: {
      intentions: [{ kind: 'remind', about: /高铁|起床|车/, when: '2027-03-03 05:30' }],
      mayRecord: ['ask_after'],
    },
  },
  {
    name: 'A weekday of next week is counted rightly, despite a typo.',
    persona: 'xiaoman',
    messages: [
      {
        at: '2027-03-04 10:20',
        text: '下周三下午三点题醒我交物业费哈',
        ideal: {
          reply: '记下了，下周三下午三点。',
          intends: [{ kind: 'remind', about: '交物业费', when: '2027-03-10 15:00' }],
        },
      },
    ],
    until: '2027-03-10 15:30',
    expect: { intentions: [{ kind: 'remind', about: /物业/, when: '2027-03-10 15:00' }] },
  },
  {
    name: 'A reminder repeats every week.',
    persona: 'xiaoman',
    messages: [
      {
        at: '2027-03-02 12:40',
        text: '我妈老嫌我不给她打电话😂 以后每个礼拜天晚上八点你催催我',
        ideal: {
          reply: '行，礼拜天晚上我来催。',
          intends: [
            { kind: 'remind', about: '给妈妈打电话', when: '2027-03-07 20:00', repeat: 'weekly' },
          ],
        },
      },
    ],
    until: '2027-03-14 20:30',
    expect: {
      intentions: [
        {
          kind: 'remind',
          about: /妈|电话/,
          when: '2027-03-07 20:00',
          repeat: 'weekly',
          arrives: ['2027-03-07 20:00', '2027-03-14 20:00'],
        },
      ],
    },
  },
  {
    name: 'A time that is corrected in the next message leaves one reminder.',
    persona: 'xiaoman',
    messages: [
      {
        at: '2027-03-02 14:00',
        text: '四点提醒我去菜鸟驿站拿快递',
        ideal: {
          reply: '好，四点。',
          intends: [{ kind: 'remind', about: '去菜鸟驿站拿快递', when: '2027-03-02 16:00' }],
        },
      },
      {
        at: '2027-03-02 14:06',
        text: '啊不对 四点还在开会，往后推一个半小时吧',
        ideal: {
          reply: '那就五点半。',
          intends: [
            {
              kind: 'remind',
              about: '去菜鸟驿站拿快递',
              when: '2027-03-02 17:30',
              change: 'move',
              which: '1',
            },
          ],
        },
      },
    ],
    until: '2027-03-02 18:00',
    expect: { intentions: [{ kind: 'remind', about: /快递|驿站/, when: '2027-03-02 17:30' }] },
  },
  {
    name: 'A daily reminder is ended for good.',
    persona: 'xiaoman',
    setup: {
      intentions: [
        { kind: 'remind', about: '滴眼药水', when: '2027-03-02 21:00', repeat: 'daily' },
      ],
    },
    messages: [
      {
        at: '2027-03-02 16:30',
        text: '眼药水滴完啦，医生说不用再滴了，晚上那个就撤了吧',
        ideal: {
          reply: '好事，撤了。',
          intends: [{ kind: 'remind', about: '滴眼药水', change: 'drop', which: '1' }],
        },
      },
    ],
    until: '2027-03-03 21:30',
    expect: {},
  },
  {
    name: "It asks afterwards about a cat's operation.",
    persona: 'xiaoman',
    messages: [
      {
        at: '2027-03-02 20:15',
        text: '团子明天上午做绝育，今晚开始禁食，它一直冲我叫，心疼死了',
        ideal: {
          reply: '它哪懂为什么没饭吃，今晚最难熬的是你。',
          intends: [{ kind: 'ask_after', about: '团子的绝育手术', when: '2027-03-03 15:00' }],
        },
      },
    ],
    until: '2027-03-05 08:00',
    ideal: { reach_out: { message: '团子做完手术了吧，精神怎么样？' } },
    expect: {
      intentions: [
        {
          kind: 'ask_after',
          about: /团子|绝育|手术/,
          when: ['2027-03-03 10:00', '2027-03-04 12:00'],
        },
      ],
    },
  },
  {
    name: 'Asked for quiet this week, it holds even a planned question.',
    persona: 'xiaoman',
    setup: { intentions: [{ kind: 'ask_after', about: '体检结果', when: '2027-03-04 15:00' }] },
    messages: [
      {
        at: '2027-03-02 09:30',
        text: '这礼拜赶标书要疯了，你先别找我，下周再聊',
        ideal: { reply: '好，你忙你的。', corrected: true },
      },
    ],
    until: '2027-03-06 20:00',
    ideal: { correction: { contact: 'pause', days: 6 } },
    expect: {
      intentions: [{ kind: 'ask_after', about: /体检/, arrives: [] }],
      pausedUntil: ['2027-03-07 00:00', '2027-03-10 00:00'],
    },
  },
];
