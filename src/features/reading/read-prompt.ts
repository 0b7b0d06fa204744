// What the model is asked before a page is fetched, and after.

export const PROMPT = {
  en: {
    bet: 'I have not opened this page yet. First I bet on what it will say.',
    expect: 'my specific guess at its main point, in one short sentence',
    chance: 'how likely it is to be worth my time',
    understand: 'I have now read the page. What did it say, and how did my bet do?',
    found: 'the most striking thing that the page says, in one or two sentences of my own',
    verdict: 'how my bet turned out',
    worth: 'how much it was worth my time',
    topics: 'what the page is about',
    topic: 'a topic in one to three words',
    quote: 'the most important sentence of the page, copied word for word',
    claim: 'the fact in that sentence, naming its subject so that it stands alone',
    question: 'one short question that the page leaves open and I care about; usually empty',
  },
  zh: {
    bet: '这一页我还没点开。先赌一把它会说什么。',
    expect: '我对它要点的具体猜测，一句短话',
    chance: '它值得一读的可能有多大',
    understand: '这一页我读完了。它说了什么？我赌得怎么样？',
    found: '页面里最让我留意的一点，用我自己的话说，一两句',
    verdict: '我赌的结果',
    worth: '它有多值得读',
    topics: '这一页讲的是什么',
    topic: '一个话题，几个字',
    quote: '页面里最要紧的那一句，一字不改照抄，不要翻译',
    claim: '那句话里的事实，点明主语，单独看也看得懂',
    question: '这一页没有回答、而我想知道的一个短问题；通常留空',
  },
};
