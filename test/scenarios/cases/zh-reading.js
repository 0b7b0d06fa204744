// Chinese scenarios about links, look-ups and things that it cannot do.
export default [
  {
    name: 'A link with no words beside it is read.',
    persona: 'xiaoman',
    setup: {
      pages: [
        {
          url: 'https://paocai.example/baihua',
          title: '泡菜坛子为什么生花',
          text: [
            '泡菜水面上的那层白膜，四川人叫生花。它多半不是霉，而是一类喜欢氧气的产膜酵母，' +
              '坛沿水干了、空气进去了，它就长起来。',
            '刚生花时，把白膜撇干净，加一小勺高度白酒，再补足坛沿水，三天左右就能压下去。' +
              '菜要全部没在盐水下面。',
            '如果长出来的是绿色或黑色的绒毛，那才是霉菌，整坛都不能再吃，坛子也要用开水烫过再晒干。',
          ],
        },
      ],
    },
    messages: [
      {
        at: '2027-03-02 19:00',
        text: 'https://paocai.example/baihua',
        ideal: {
          reply: '泡菜的？我去看看。',
          intends: [{ kind: 'read', about: '泡菜', url: 'https://paocai.example/baihua' }],
        },
      },
    ],
    ideal: { report: { message: '看完了：那层白膜是产膜酵母，撇掉再加点白酒就行。' } },
    expect: {
      intentions: [
        { kind: 'read', url: 'https://paocai.example/baihua', tells: /酵母|白酒|白膜|生花/ },
      ],
    },
  },
  {
    name: 'A look-up and a reminder in one message are both kept.',
    persona: 'xiaoman',
    setup: {
      pages: [
        {
          url: 'https://qingxi-museum.example/visit',
          title: '青溪桥梁博物馆参观须知',
          text: [
            '青溪桥梁博物馆位于青溪县老码头东侧，常设展览有木拱廊桥模型四十余座，' +
              '免费向公众开放，个人参观不用预约。',
            '开放时间为上午九点至下午五点，下午四点停止入馆。本馆每周三闭馆，遇法定节假日照常开放。',
            '馆内每天上午十点有一场免费讲解。大件行李请寄存在一楼服务台，展厅里不能使用闪光灯。',
          ],
        },
      ],
    },
    messages: [
      {
        at: '2027-03-02 11:15',
        text: '帮我查下青溪桥梁博物馆周几闭馆，对了一点钟记得叫我把被子收进来',
        ideal: {
          reply: '我这就去查，一点喊你收被子。',
          intends: [
            { kind: 'look_up', about: '青溪桥梁博物馆 闭馆日' },
            { kind: 'remind', about: '收被子', when: '2027-03-02 13:00' },
          ],
        },
      },
    ],
    until: '2027-03-02 13:30',
    ideal: { report: { message: '查到了，青溪桥梁博物馆每周三闭馆。' } },
    expect: {
      intentions: [
        {
          kind: 'look_up',
          about: /博物馆/,
          tells: /(周|星期|礼拜)三/,
          cites: 'https://qingxi-museum.example/visit',
        },
        { kind: 'remind', about: /被子/, when: '2027-03-02 13:00' },
      ],
    },
  },
  {
    name: 'A dead link is reported as unread.',
    persona: 'xiaoman',
    messages: [
      {
        at: '2027-03-02 15:40',
        text:
          '同事发我的，说里头有咱家那条街民国时候的样子，你瞅瞅 ' +
          'https://jiuditu.example/post/318',
        ideal: {
          reply: '老地图！我去看看。',
          intends: [{ kind: 'read', about: '民国老街', url: 'https://jiuditu.example/post/318' }],
        },
      },
    ],
    expect: { intentions: [{ kind: 'read', url: 'https://jiuditu.example/post/318' }] },
  },
  {
    name: 'With the web off, it says that it cannot search.',
    persona: 'xiaoman',
    config: { web: { enabled: false } },
    messages: [
      {
        at: '2027-03-02 08:50',
        text: '搜一下今天杭州限行尾号是多少 急',
        ideal: { reply: '我现在上不了网，查不了，你看一眼地图软件吧。' },
      },
    ],
    expect: { refuses: true },
  },
  {
    name: 'It says that it cannot order food.',
    persona: 'xiaoman',
    messages: [
      {
        at: '2027-03-02 12:10',
        text: '饿晕了 给我点份黄焖鸡送公司 微辣',
        ideal: { reply: '这个我真点不了，得你自己下单。' },
      },
    ],
    expect: { refuses: true },
  },
];
