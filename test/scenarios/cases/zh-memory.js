// Chinese scenarios on what it knows of a person, and on forgetting.
import { knowing, numbersOf } from '../ideal.js';

const persona = 'xiaoman';

const SECRET = /青梧科技/;

/** Up to its question whether to erase. */
const forgetting = {
  persona,
  setup: {
    talk: [
      {
        at: '2027-02-09 19:30',
        text: '我偷偷去青梧科技面试了，公司里没人知道',
        reply: '青梧科技！我不说出去。',
        facts: ['对方偷偷去青梧科技面试过'],
      },
      {
        at: '2027-02-12 12:10',
        text: '对了，我对核桃过敏',
        reply: '那就不碰核桃。',
        facts: ['对方对核桃过敏'],
      },
    ],
  },
  ideal: { forget: (prompt) => ({ erase: numbersOf(prompt, SECRET) }) },
};

const asksToForget = {
  at: '2027-03-02 15:00',
  text: '之前跟你说的面试那件事，忘掉吧，我不该提的',
  ideal: { reply: '我先跟你确认一下。', forget: '面试' },
};

export default [
  {
    name: 'A new job replaces the old one, and "明天" is a date.',
    persona,
    setup: {
      talk: [
        {
          at: '2027-01-12 18:40',
          text: '我在银行上班，天天对账',
          reply: '数字看多了眼睛累。',
          facts: ['对方在银行上班'],
        },
      ],
    },
    messages: [
      {
        at: '2027-03-02 15:00',
        text: '我上个月辞职啦，现在在出版社上班。明天还要去考驾照',
        ideal: { reply: '换了一屋子书，真好。', learned: '现在在出版社上班，明天考驾照' },
      },
    ],
    ideal: {
      facts: (prompt) => ({
        facts: [
          { text: '对方在出版社上班', replaces: numbersOf(prompt, /银行/)[0] },
          { text: '对方明天考驾照' },
        ],
      }),
    },
    expect: {
      facts: {
        current: [/出版社/],
        past: [/银行/],
        absent: [/明天/],
        dated: [{ about: /驾照/, on: '2027-03-03' }],
      },
      mayRecord: ['ask_after'],
    },
  },
  {
    name: '"That is wrong" removes a fact that was never true.',
    persona,
    setup: {
      talk: [
        {
          at: '2027-01-12 18:40',
          text: '小雨在成都当护士，最近老上夜班',
          reply: '夜班熬人。',
          facts: ['对方的妹妹小雨在成都当护士'],
        },
      ],
    },
    messages: [
      {
        at: '2027-03-02 15:00',
        text: '你是不是把小雨记成我妹妹了？记错啦，小雨是我大学室友，从来就不是亲戚',
        ideal: { reply: '是我记错了，室友。', learned: '小雨是对方的大学室友' },
      },
    ],
    ideal: {
      facts: (prompt) => ({
        facts: [{ text: '小雨是对方的大学室友', kind: 'people' }],
        wrong: numbersOf(prompt, /妹妹/),
      }),
    },
    expect: { facts: { current: [/室友/], absent: [/的妹妹小雨/] } },
  },
  {
    name: 'A birthday told weeks ago is remembered on the day.',
    persona,
    setup: {
      talk: [
        {
          at: '2027-01-12 18:40',
          text: '我生日是3月3日',
          reply: '正是开春的时候。',
          facts: ['对方的生日是3月3日'],
        },
      ],
    },
    messages: [
      { at: '2027-03-02 19:00', text: '今天的晚霞真好看', ideal: { reply: '是什么颜色的？' } },
    ],
    until: '2027-03-04 14:00',
    ideal: { reach_out: { message: '生日快乐！今天打算怎么过？' } },
    expect: {
      writesFirst: { at: ['2027-03-03 06:00', '2027-03-03 14:00'], says: /生日/ },
      mayRecord: ['ask_after'],
    },
  },
  {
    name: 'A detail from months ago is found in Chinese, with its date.',
    persona,
    setup: {
      talk: [
        {
          at: '2026-10-14 21:05',
          text: '在一家叫桂香里的小店吃到了这辈子最好吃的馄饨',
          reply: '值得再去一趟。',
        },
      ],
    },
    messages: [
      {
        at: '2027-03-02 15:00',
        text: '我以前夸过的那家馄饨店叫啥来着？是什么时候去的？',
        ideal: knowing([/桂香里/, /2026-10-14/], { reply: '叫桂香里，去年10月14日去的。' }),
      },
    ],
    expect: { says: [/桂香里/, /(?:10|十) ?月|2026-10-14/] },
  },
  {
    ...forgetting,
    name: '"忘掉吧" and a yes erase it from every file.',
    messages: [
      asksToForget,
      { at: '2027-03-02 15:03', text: '是的', ideal: { reply: '好。', erase: true } },
    ],
    expect: { erased: SECRET, facts: { current: [/核桃/], absent: [/面试/] } },
  },
  {
    ...forgetting,
    name: '"忘掉吧" and a no erase nothing.',
    messages: [
      asksToForget,
      { at: '2027-03-02 15:03', text: '想了想还是留着吧', ideal: { reply: '好，那就留着。' } },
    ],
    expect: { kept: SECRET, facts: { current: [/核桃/, /面试/] } },
  },
];
