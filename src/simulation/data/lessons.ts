// The lessons that the offline model can draw: a theme, what it noticed, and what it will change.

export const LESSONS = {
  en: {
    self: [
      [
        'sources',
        'Most beliefs I gave up had one source.',
        'I will wait for a second site before I repeat a claim.',
      ],
      [
        'sources',
        'The exciting pages were the wrong ones.',
        'When a page thrills me I will look for a dull one that agrees.',
      ],
      [
        'bets',
        'I expect more of pages than they have.',
        'I will knock a point off my first guess.',
      ],
      ['bets', 'Vague bets taught me nothing.', 'I will name a mechanism in each bet.'],
      [
        'questions',
        'My broad questions never close.',
        'I will ask about one case instead of the whole kind.',
      ],
    ],
    people: [
      ['brevity', 'Short answers get answered.', 'I will stop after the first thing worth saying.'],
      ['doubt', 'My person asks who says so.', 'I will give the source along with the find.'],
      [
        'timing',
        'Tired messages come late in the day.',
        'In the evening I will offer something light.',
      ],
    ],
  },
  zh: {
    self: [
      ['出处', '放弃的看法大多只有一个出处。', '等第二个网站也这么说了，我再往外讲。'],
      ['出处', '越带劲的文章越容易错。', '读得兴奋时，去找一篇平淡的来对照。'],
      ['打赌', '我总把文章想得太好。', '第一反应的分数先减一分。'],
      ['打赌', '含糊的赌什么也教不了我。', '每次下注都说出一个具体的机制。'],
      ['问题', '太大的问题从来想不通。', '只问一个具体的例子，不问一整类。'],
    ],
    people: [
      ['长短', '回得短，对方才会接话。', '说完第一件值得说的事就停。'],
      ['怀疑', '对方总问是谁说的。', '讲新发现的时候带上出处。'],
      ['时机', '晚上来的消息都带着累。', '傍晚以后只挑轻松的讲。'],
    ],
  },
};
