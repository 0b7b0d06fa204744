// The Chinese words that turn up in talk on any subject. Erasure does not take one of them, alone, as a
// sign that a sentence repeats an erased text, and they count for less in a long search cue.

export const FUNCTION_CHARACTERS =
  '的了是在和与也都就而着吗呢吧啊呀么什哪谁怎这那些我你您他她它们不没有很太还又再把被给让个一到得说要会能想去来';

export const EVERYDAY_WORDS = `
  今天 明天 昨天 后天 早上 上午 中午 下午 晚上 今晚 周末 星期 礼拜 下周 上周 今年 去年 明年 时候 时间 小时
  分钟 现在 刚才 最近 以前 以后 之前 之后 已经 马上 后来 然后 开始 结束 继续 经常 突然 终于 原来 本来 其实
  可以 可能 应该 需要 知道 觉得 感觉 认为 记得 记住 忘记 希望 喜欢 担心 发现 明白 相信 决定 准备 告诉 提醒
  因为 所以 但是 如果 虽然 或者 而且 只是 比较 非常 特别 真正 确实 当然 好像 大概 反正 自己 对方 别人 大家 东西
  事情 问题 地方 意思 办法 原因 结果 名字 消息 文章 日记 生活 工作 回家 出门 吃饭 睡觉 做梦 看见 听见 谢谢
  哈哈 晚安 早安 高兴 开心 容易 简单 重要 清楚 里面 外面 上面 下面 前面 后面 第二 两天 几天 每天 多少`;
