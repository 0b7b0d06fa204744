// What the story, the outbox and the panel say about growth, in Chinese.
import type { Locale } from '../types.ts';

export const growth: Locale['growth'] = {
  label: '长',
  started: {
    wish: '有人许了个愿。去看看我能不能长出来。',
    review: '长出来的东西用了一周了。去看看有没有用。',
    lessons: '同一类教训学了好几回。去看看能不能改改自己。',
    failure: '我身上有个地方老出错。去看看。',
    need: '有个需要一直没处安放。去看看能长点什么。',
  },

  wishKind: '主人希望我能做到现在做不到的事，或者把某件事做得更好',
  wishToFollow: (address) => `关注 ${address} ，那里没有订阅源。`,
  yourWish: (about, whatNext) => `你的愿望：${about}。${whatNext}`,
  wishTaken: '下一轮成长的时候，我看看能不能长出来。',
  wishKept: '这个愿望我记下了。执行 hh evolve，我看看能不能长出来。',
  hasSense: '不过我已经在用自己长出的感官关注它了。',
  onlyOwnerWishes: '在这里，只有主人能对我许这个愿。',
  followSkills: 'my-skills 里是我做这件事的心得，用得上就照着做。',

  offers: {
    plugin: (name) =>
      `要装上插件“${name}”吗？它在沙箱里过了各道关，但装上之后就有守护进程的全部权限，请先读一遍。`,
    sense: (name) => `要装上感官“${name}”吗？它的代码只在沙箱里运行。从那里读到的内容是公开的。`,
    reader: (name) => `要装上阅读器“${name}”吗？它的代码只在沙箱里运行。`,
    card: (name) => `要把卡片“${name}”加到面板上吗？它的代码只在沙箱里运行。`,
    skill: (name) => `要采用技能“${name}”吗？它的文字会进入提示词，而结果可能是公开的。`,
  },
  offerBranch: (branch) =>
    `对程序本身的改动，在分支 ${branch} 上。是模型写的，运行之前请先读一遍。`,
  mergeItYourself: (branch) => `什么都没有合并。要采用：git merge ${branch}`,
  offerRemoval: (name) => `要撤掉“${name}”吗？从数字看，它没帮上忙。`,
  removed: (name, version) => `“${name}”第 ${version} 版不再运行了。`,
  installed: (name, version) =>
    `“${name}”第 ${version} 版装好了。要撤掉：hh evolve --rollback ${name}`,
  grew: (name, purpose) => `长出了一样新东西，“${name}”。${purpose}`,
  rolledBack: (name) => `撤掉了最新的“${name}”。`,
  byOwner: '主人撤掉了它',
  didNotHelp: '它没帮上忙',
  keptFailing: '它老是出错',

  helpWanted: (file) => `想请你帮忙：改一处 ${file}，这个它自己不能动`,
  applyItYourself: '什么都没改，那个文件归你管。在 home 目录或检出目录下用 patch -p1 打上补丁。',
  withdrew: (why) => `收回了一个求助。${why}`,
  outdated: '文件变了，我的补丁对不上了。',

  review: {
    line: (name, figures, verdict) => `“${name}”装上以来：${figures.join('，')}。${verdict}`,
    figures: {
      steps: '步数',
      failed: '失败',
      prompts: '用到它的提示词',
      scoreBefore: '该行为此前一周的得分',
      scoreAfter: '此后的得分',
      leads: '线索',
      pages: '读过的页面',
      worth: '平均价值（满分 10）',
    },
    helped: '它值得留下。',
    didNot: '它没帮上忙。',
    unknown: '这些数字看不出有没有用。',
  },

  issues: {
    answerTitle: (issue) => `回复 ${issue}`,
    openTitle: (source) => `通过 ${source} 新开一个 issue，第一行是标题`,
    closeTitle: (issue) => `关闭 ${issue}，并留下这条评论`,
    outcomes: {
      offered: '这件事我接了。做出来的东西过了检查，正等主人过目。',
      installed: '这件事我接了。做出来的东西过了检查，已经用上了。',
      committed: '这件事我接了。改动过了检查，在一个分支上等人审阅。',
      asked: '这件事我接了。它要改一个我不能动的文件，补丁已经交给人了。',
      reverted: '这件事我试了，没能通过检查。什么都没有改。',
    },
    declined: '我看过了，这件事我不打算做。',
    mistaken: '这个请求是我想错了。',
    signature: (name) => `（${name}，一个程序）`,
  },

  outcomes: {
    offered: (name) => `做出了“${name}”，等你过目。`,
    installed: (name) => `做出了“${name}”，用上了。`,
    committed: (name) => `在一个分支上做了改动“${name}”，等你来看。`,
    asked: (name) => `为“${name}”写了补丁，只有人才能动手应用。`,
    reverted: (name) => `想做“${name}”，没做成。`,
  },
  askedForHelp: '有件我办不到的事，请你帮忙。',
  nothingToDo: '把自己看了一遍，没什么要改的。',
  stopped: '这一轮提前结束了。',
  unfinished: '这一轮还没完，或者被打断了。',

  title: '成长',
  version: (running) => (running ? `第 ${running} 版` : '已撤掉'),
  nothingGrown: '还没长出什么。执行 hh evolve 让它试试。',
};
