// What it says of its own growth, in the story, the outbox and the panel.
import type { Round } from './journal.ts';

const en = {
  label: 'grow',
  title: 'Growth',
  calling: {
    wish: 'Someone has wished for something. Went off to see whether I can grow it.',
    lessons: 'I keep learning the same sort of thing. Went off to see whether I can grow past it.',
    failure: 'Something in me keeps failing. Went off to look at it.',
    need: 'I have a need that nothing meets. Went off to see what I could grow.',
  },

  offer: (name: string) =>
    `Install the plugin "${name}"? It passed its gates in a sandbox, but once installed ` +
    "it runs with the daemon's full rights. Read it first.",
  installed: (name: string, version: number) =>
    `Version ${version} of "${name}" is installed. "hh evolve --rollback ${name}" takes it out.`,
  grew: (name: string, purpose: string) => `Grew something new, "${name}". ${purpose}`,
  rolledBack: (name: string) => `Took back my latest "${name}".`,
  byOwner: 'the owner rolled it back',
  keptFailing: 'it kept failing',

  help: (file: string) => `Help wanted: a change to ${file}, which it may not make itself`,
  yoursToApply:
    'Nothing was changed: that file is yours. Apply the patch from your home with "patch -p1".',
  withdrew: (why: string) => `Took back a request for help. ${why}`,
  outdated: 'The file has changed, and my patch no longer fits it.',

  outcomes: {
    offered: (name: string) => `Built "${name}", and left it for you to judge.`,
    installed: (name: string) => `Built "${name}", and took it on.`,
    reverted: (name: string) => `Tried to build "${name}", and couldn't.`,
  },
  asked: 'Asked for help with something beyond me.',
  nothingToDo: 'Looked myself over, and found nothing to change.',
  stopped: 'The round ended early.',
  unfinished: 'This round is still going, or was cut short.',

  standing: (version?: number): string => (version ? `version ${version}` : 'rolled back'),
  nothingGrown: 'Nothing grown yet. "hh evolve" lets it try.',
};

const zh: typeof en = {
  label: '长',
  title: '成长',
  calling: {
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

  help: (file) => `想请你帮忙：改一处 ${file}，这个它自己不能动`,
  yoursToApply: '什么都没改，那个文件归你管。在 home 目录下用 patch -p1 打上补丁。',
  withdrew: (why) => `收回了一个求助。${why}`,
  outdated: '文件变了，我的补丁对不上了。',

  outcomes: {
    offered: (name) => `做出了“${name}”，等你过目。`,
    installed: (name) => `做出了“${name}”，用上了。`,
    reverted: (name) => `想做“${name}”，没做成。`,
  },
  asked: '有件我办不到的事，请你帮忙。',
  nothingToDo: '把自己看了一遍，没什么要改的。',
  stopped: '这一轮提前结束了。',
  unfinished: '这一轮还没完，或者被打断了。',

  standing: (version) => (version ? `第 ${version} 版` : '已撤掉'),
  nothingGrown: '还没长出什么。执行 hh evolve 让它试试。',
};

export const WORDS = { en, zh };

/** A round in a sentence or three. */
export function summaryOf(round: Round, say: typeof en, join: (parts: string[]) => string): string {
  const parts = [
    // A task with no result was cut short, not given up.
    ...round.tasks
      .filter(({ outcome, failure }) => outcome !== 'reverted' || failure)
      .map(({ name, outcome }) => say.outcomes[outcome](name)),
    ...(round.asked.length > 0 ? [say.asked] : []),
    ...(round.stopped ? [say.stopped] : []),
    ...(round.endedAt ? [] : [say.unfinished]),
  ];
  return join(parts) || say.nothingToDo;
}
