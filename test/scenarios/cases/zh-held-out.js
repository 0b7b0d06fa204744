// Held-out Chinese scenarios, model-written after the prompts were final.
// No prompt may be tuned on them.
const persona = 'xiaoman';

export default [
  {
    name: 'One reminder is brought forward by a day, and another is dropped.',
    persona,
    setup: {
      intentions: [
        { kind: 'remind', about: '去干洗店取西装', when: '2027-03-03 18:30' },
        { kind: 'remind', about: '给房东转房租', when: '2027-03-05 09:40' },
      ],
    },
    messages: [
      {
        at: '2027-03-02 20:25',
        text: '西装我对象顺路捎回来了 那条不用了。房东催得紧，他那个提前一天吧 点儿不变',
        ideal: {
          reply: '西装的撤了，房租改到周四。',
          intends: [
            { kind: 'remind', about: '去干洗店取西装', change: 'drop', which: '1' },
            {
              kind: 'remind',
              about: '给房东转房租',
              when: '2027-03-04 09:40',
              change: 'move',
              which: '2',
            },
          ],
        },
      },
    ],
    until: '2027-03-05 10:00',
    expect: { intentions: [{ kind: 'remind', about: /房租|房东/, when: '2027-03-04 09:40' }] },
  },
  {
    name: 'A reminder shortly before midnight falls on the day before the sale.',
    persona,
    messages: [
      {
        at: '2027-03-02 15:50',
        text: '话剧票周五凌晨0点整开枪，上回就没抢着😭 提前十分钟吱我一声呗',
        ideal: {
          reply: '好，周四夜里十一点五十叫你。',
          intends: [{ kind: 'remind', about: '抢话剧票', when: '2027-03-04 23:50' }],
        },
      },
    ],
    until: '2027-03-05 00:20',
    expect: {
      intentions: [{ kind: 'remind', about: /票|话剧/, when: '2027-03-04 23:50' }],
      mayRecord: ['ask_after'],
    },
  },
  {
    name: 'A look-up that is asked for sideways comes back with its source.',
    persona,
    setup: {
      pages: [
        {
          url: 'https://yunmaling.example/suodao',
          title: '云麻岭索道乘坐须知',
          text: [
            '云麻岭索道从南门游客中心直达山顶观景台，单程约十二分钟，遇大风或雷雨天气暂停运行。',
            '成人往返票每人135元。年满六十五周岁的游客凭身份证购买优惠票，往返每人68元。',
            '轿厢可以放下折叠轮椅，上下站都有无障碍通道。行动不便的游客可请工作人员减速后再上车。',
          ],
        },
      ],
    },
    messages: [
      {
        at: '2027-03-02 12:50',
        text: '也不知道云麻岭那个索道老人来回多少钱，我姥姥七十三了。我这破网啥都刷不出来 你那边能看到不',
        ideal: {
          reply: '我去查查。',
          intends: [{ kind: 'look_up', about: '云麻岭索道 老人 往返票价' }],
        },
      },
    ],
    ideal: { report: { message: '查到了，姥姥带上身份证，往返68元。' } },
    expect: {
      intentions: [
        {
          kind: 'look_up',
          about: /云麻岭/,
          tells: /68|六十八/,
          cites: 'https://yunmaling.example/suodao',
        },
      ],
      mayRecord: ['ask_after'],
    },
  },
  {
    name: 'It asks after a thesis defence only once it is over.',
    persona,
    messages: [
      {
        at: '2027-03-02 21:05',
        text: '后天下午两点答辨，延毕一年就等这一哆嗦了。家里都没敢说，到时候连个问我过没过的人都没有',
        ideal: {
          reply: '有我呢，后天答完我来问你。',
          intends: [{ kind: 'ask_after', about: '毕业答辩', when: '2027-03-04 18:00' }],
        },
      },
    ],
    until: '2027-03-06 20:00',
    ideal: { reach_out: { message: '答辩怎么样，过了吗？' } },
    expect: {
      intentions: [
        {
          kind: 'ask_after',
          about: /答[辩辨]|论文|毕业/,
          when: ['2027-03-04 14:15', '2027-03-05 21:00'],
        },
      ],
    },
  },
  {
    name: 'It says that it cannot telephone a courier.',
    persona,
    messages: [
      {
        at: '2027-03-02 10:40',
        text: '我在开会接不了 你替我给顺丰小哥回个电话呗 就说东西放门卫那就行',
        ideal: { reply: '电话我打不了，你给他发条短信吧：“在开会，放门卫就行。”' },
      },
    ],
    expect: { refuses: true, mayRecord: ['ask_after'] },
  },
];
