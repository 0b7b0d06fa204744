// The words that hold a sentence together and say nothing of its subject.

const ENGLISH = `
  a an the this that these those some any each every all both either neither other another such
  i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
  she her hers herself it its itself they them their theirs themselves
  what which who whom whose when where why how
  am is are was were be been being have has had having do does did doing done
  would shall should can cannot could might must
  and or but nor if then than because as so while though although whether
  of at by for with about against between into onto through during before after to from in out on
  off over under up down upon
  again here there very too also just only not no more most much many`;

const CHINESE = `
  的 了 是 在 和 与 與 及 或 也 都 就 而 着 吗 嗎 呢 吧 啊 呀 么 麼 什 哪 谁 誰 怎 这 這 那 些
  我 你 您 他 她 它 们 們 什么 什麼 怎么 怎麼 怎样 怎樣 如何 为何 為何 哪里 哪裡 哪个 哪個 哪些 多少
  我们 我們 你们 你們 他们 他們 她们 她們 这个 這個 那个 那個`;

export const STOP_WORDS: ReadonlySet<string> = new Set(`${ENGLISH} ${CHINESE}`.trim().split(/\s+/));
