// The words of `hh notes`, `hh week` and `hh export`, in Chinese.
import type { Locale } from '../types.ts';

const backing = (voices: number) =>
  voices > 1 ? `${voices} 个互相独立的来源` : '目前只有一个来源';

export const notes: Locale['notes'] = {
  list: {
    none: '还没有写过笔记。',
    private: '私密',
    hint: '用 "hh notes 编号" 或标题里的词来读其中一篇。',
  },

  letter: {
    opening: (first, last, pages, sites) =>
      `我的这一周，${first} 到 ${last}。在 ${sites} 个网站上读了 ${pages} 篇。`,
    nothingRead: '这七天我什么也没读，没有东西可以给你看。',
    headings: {
      learned: '学到了什么',
      wrong: '哪里想错了',
      bets: '猜得最准和最离谱的',
      worth: '值得你花时间的',
    },
    nothingGivenUp: '这周没有放弃哪个看法。',
    sent: '给你写了这一周的信。',

    learned: (claim, voices, sure) => `${claim}（${backing(voices)}，我有 ${sure} 的把握。）`,
    gaveUp: (claim) => `这个我不再信了：“${claim}”`,
    replaced: (claim, rival) => `我原先信：“${claim}”现在认为：“${rival}”`,
    bestBet: '猜得最准的一次。',
    worstBet: '猜得最离谱的一次。',
    bet: (title, expected, chance) =>
      `读《${title}》之前我猜：“${expected}”觉得有 ${chance} 的可能值得读。`,
    verdicts: { right: '猜对了', partly: '猜对了一半', wrong: '猜错了' },
    outcome: (verdict, score) => `${verdict}，满分 10 分我给它 ${score} 分。`,
    found: (found) => `读到的是：${found}`,

    plain: (why) => `这是程序拼出来的简版。${why}`,
    simulated: '模拟的生活只能看，所以没有请模型来写。',

    prompt: {
      text:
        '我在给我的那个人写每周的信，讲这周读到的东西。只用编了号的材料，用到哪一条，就在那句话末尾标上编号，像这样：[2]。' +
        '贴着材料说；只有一个来源的，就照实说。我自己的感想另起一句，不标编号。' +
        '不写称呼、标题、列表和网址。没有材料的部分留空。',
      learned: '我学到了什么，一小段，最出乎意料的放在前面',
      wrong: '我原先信、后来放弃的看法，几句话，直说',
      bets: '猜得最准和最离谱的各一次：我猜的是什么，读到的是什么',
      worth: '这几篇各占一行：标题，以及为什么值得对方花时间',
    },
  },

  vault: {
    index: (name) => `${name}的所思所想`,
    about: '由 `hh export` 写出。任何文件都可以改，也可以加你自己的：再次导出时不会动它们。',
    notes: '笔记',
    beliefs: '看法',
    notHeld: '不相信的说法',
    questions: '还没想通的问题',
    endedQuestions: '已经了结的问题',
    raised: '问题',
    diary: '日记',
    sources: '来源',
    sites: '网站',
    against: '相反的说法',
    noRival: '读过的东西里没有和它冲突的。',
    voices: (sites, voices) => `${sites} 个网站，算作 ${voices} 个独立来源。`,
    record: (trust, worth, reads) =>
      `信任度 ${trust}。读过 ${reads} 篇，下一篇有 ${worth} 的可能值得读。`,
    alike: '和这些网站只算一个',

    done: (folder, written, unchanged, removed) =>
      `${folder}：写了 ${written} 个文件，${unchanged} 个没有变，删了 ${removed} 个。`,
    left: '这些没有动：',
    reasons: {
      edited: '你改过它',
      outdated: '你改过它，而它讲的内容已经不在了，或已被忘掉',
      foreign: '同名的东西不是导出时写的',
      link: '它是符号链接，或在符号链接后面',
    },
    failed: '这些没能导出：',
  },
};
