// The fixed words about intentions that code sends to people, in Chinese.
import type { Locale } from '../types.ts';

const note = (text: string) => `（${text}）`;
const from = (time?: string) => (time ? `${time} 之后` : '');

export const intentions: Locale['intentions'] = {
  recorded: {
    remind: (subject, time) => note(`${time} 提醒你：${subject}`),
    ask_after: (subject, time) => note(`${from(time)}我来问问：${subject}`),
    read: (url, time) => note(`${from(time)}要读：${url} `),
    look_up: (query, time) => note(`${from(time)}要查：${query}`),
    follow: (subject, time) => note(`${from(time)}要关注：${subject}`),
    unfollow: (subject, time) => note(`${from(time)}要取消关注：${subject}`),
  },
  recordedOther: (subject, time) => note(`记下了${time ? `，${time}` : ''}：${subject}`),

  repeats: {
    daily: (time) => `${time} 起，每天`,
    weekdays: (time) => `${time} 起，周一到周五`,
    weekly: (time) => `${time} 起，每周`,
    monthly: (time) => `${time} 起，每月`,
    yearly: (time) => `${time} 起，每年`,
  },

  moved: (confirmation) => confirmation.replace('（', '（改好了。'),
  dropped: (subject) => note(`取消了：${subject}`),
  refused: (subject, why) => note(`没有记下：${subject} ——${why}`),
  notMoved: (subject, why) => note(`没有改成：${subject} ——${why}`),
  notFound: note('什么也没改：我没分清你说的是哪一条。'),

  badTime: {
    unreadable: (given) => `“${given}”这个时间我没看懂。`,
    past: (given) => `${given} 已经过去了。`,
    far: (given) => `${given} 在两年以后，太远了。`,
    skipped: (given) => `${given} 不存在：调钟的时候这个小时被跳过了。`,
  },
  noTime: '得告诉我哪天几点。',
  full: (limit) => `我手上已经有 ${limit} 件事，到上限了。先取消一件吧。`,
  fullForGuest: '我手上的事已经太多了。',
  noWeb: '我的上网功能关着。',
  noSearch: '我没有能用的搜索。',
  confidential: '里面有来自你的工具的字句，我不往外发。请你自己写出要搜的内容。',
  switchedOff: '这个功能关着。',

  notRecorded: {
    remind: note('提醒没有设上。要的话，告诉我什么事、哪天几点。'),
    read: note('我没有记下要读的东西。要我读的话，把链接发来。'),
    look_up: note('我没有记下要查的东西。要的话，告诉我查什么。'),
    ask_after: note('我没有记下什么时候来问，到时候你跟我说一声。'),
    drop: note('什么也没取消。告诉我是哪一条。'),
    follow: note('我关注的东西没有变。把网址或话题告诉我。'),
    other: note('这个我其实做不到。我只会读、查、提醒你和问你。'),
  },

  reminder: (sentence) => `你让我提醒你：${sentence}`,
  lateReminder: (sentence, dueAt) => `抱歉，这条提醒晚了。本来是 ${dueAt}：${sentence}`,
  howDidItGo: (subject) => `一直想问你：${subject}，怎么样了？`,
  plainReport: (found) => `我读了。${found}`,
  done: (subject) => `办好了：${subject}。`,

  unreadable: {
    refused: '这个地址我不能打开。',
    robots: '那个网站不让程序读。',
    status: '那个网站没把页面给我。',
    'no-article': '那里没有我能读的文字，可能要登录或者要用浏览器。',
    'too-large': '它太大了。',
    filtered: '模型服务商拒绝处理它的内容。',
    unreachable: '那个网站没有回应。',
  },
  withDetail: (reason, detail) => `${reason.replace(/。$/, '')}：${detail}。`,

  couldNotRead: (url, why) => `那个链接我没读成。${why}\n${url}`,
  couldNotSearch: (query) => `“${query}”我没查成：搜索没有回应。`,
  noResults: (query) => `我搜了“${query}”，什么也没找到。`,
  noneReadable: (query) => `我搜了“${query}”，可结果一个也打不开，所以没有答案。`,
  failed: (subject) => `试了三次都没成，这件事我放下了：${subject}`,
  neverDone: (subject) => `抱歉，这件事一直没办成，我放下了：${subject}`,
  meantToAsk: (subject) => `前几天就想问你：${subject}。现在也还想听。`,
};
