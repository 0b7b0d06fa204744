// What the story, the outbox and the panel say about growth, in Chinese.
import type { Locale } from '../types.ts';

export const growth: Locale['growth'] = {
  label: '长',
  started: {
    wish: '有人许了个愿。去看看我能不能长出来。',
    lessons: '同一类教训学了好几回。去看看能不能改改自己。',
    failure: '我身上有个地方老出错。去看看。',
    need: '有个需要一直没处安放。去看看能长点什么。',
  },

  offer: (name) =>
    `要装上插件“${name}”吗？它在沙箱里过了各道关，但装上之后就有守护进程的全部权限，请先读一遍。`,
  installed: (name, version) =>
    `“${name}”第 ${version} 版装好了。要撤掉：hh evolve --rollback ${name}`,
  grew: (name, purpose) => `长出了一样新东西，“${name}”。${purpose}`,
  rolledBack: (name) => `撤掉了最新的“${name}”。`,
  byOwner: '主人撤掉了它',
  keptFailing: '它老是出错',

  helpWanted: (file) => `想请你帮忙：改一处 ${file}，这个它自己不能动`,
  applyItYourself: '什么都没改，那个文件归你管。在 home 目录下用 patch -p1 打上补丁。',
  withdrew: (why) => `收回了一个求助。${why}`,
  outdated: '文件变了，我的补丁对不上了。',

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
