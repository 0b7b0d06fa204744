// Long cues, built from a life. Each has the number of memories that come before it, and its evidence.

/** Model-written small talk, on no subject of the lives. */
const CHAT = {
  en: [
    'Sorry, I only just saw this, my phone was in the other room.',
    'Today has been one of those days where nothing quite gets done.',
    'I was going to go to bed early, but here I am again.',
    'The bus was late, so I stood in the rain for twenty minutes.',
    'Honestly I have no idea why this came into my head just now.',
    'I had noodles for lunch and I am already hungry again.',
    'Anyway, no rush, tell me whenever you get a moment.',
    'My head is all over the place lately, I keep losing my keys.',
    'Somebody upstairs has been drilling since this morning.',
    'I should really tidy up, but the sofa is too comfortable.',
    'Haha, I know I am rambling, you must be used to it by now.',
    'Yesterday was no better, the meeting went on for ever.',
    'It is getting cold here, I finally dug out my big coat.',
  ],
  zh: [
    '不好意思啊，刚才手机放在别的房间了，才看到消息。',
    '今天一整天都不知道在忙什么，感觉什么事都没做成。',
    '本来想早点睡的，结果躺下以后又开始刷手机了。',
    '公交车等了半天也不来，我在雨里站了二十分钟。',
    '说实话我也不知道怎么突然就想起这个来了。',
    '中午随便吃了一碗面，现在又有点饿了。',
    '反正也不着急，你有空的时候再跟我说就行。',
    '最近脑子真的不太好使，出门老是忘记带钥匙。',
    '楼上从早上开始就一直在装修，吵得人头都大了。',
    '其实应该起来收拾一下屋子，可是沙发实在太舒服了。',
    '哈哈，我知道我话有点多，你应该早就习惯了吧。',
    '昨天也好不到哪里去，开会一直开到晚上八点多。',
    '这边天气越来越冷了，我终于把厚外套翻出来了。',
  ],
};

const SENTENCES_AROUND = 3;
const TURNS = 3;

/** Without its speaker, as a message arrives. */
const wordsOf = ({ text }) => text.replace(/^\w+: /, '');

function inSmallTalk({ memories, questions }, language) {
  const chat = CHAT[language];

  return questions.map(({ query, evidence }, turn) => {
    // The number of sentences is prime, so no stride repeats one.
    const stride = 1 + (turn % (chat.length - 1));
    const sentences = Array.from(
      { length: 2 * SENTENCES_AROUND },
      (_, place) => chat[(turn + place * stride) % chat.length],
    );
    const cue = sentences.toSpliced(SENTENCES_AROUND, 0, query).join(' ');
    return { query: cue, evidence, after: memories.length };
  });
}

function afterOtherTurns({ memories, questions }, _, otherLife) {
  return questions.map(({ query, evidence }, turn) => {
    const first = (turn * TURNS) % (otherLife.memories.length - TURNS);
    const turns = otherLife.memories.slice(first, first + TURNS).map(wordsOf);
    return { query: [...turns, query].join('\n'), evidence, after: memories.length };
  });
}

/**
 * The turns that end with a question's last evidence are the cue, and only what came before is searched.
 * The evidence is that of the same question, or else of the other questions about the same sitting.
 */
function turnsAlone({ memories, questions }) {
  const positions = new Map(memories.map(({ id }, position) => [id, position]));
  const allEvidence = [...new Set(questions.flatMap(({ evidence }) => evidence))];
  const isConversation = memories.every((memory) => wordsOf(memory) !== memory.text);

  return questions.flatMap(({ evidence }) => {
    const last = Math.max(...evidence.map((id) => positions.get(id)));
    const after = Math.max(0, last + 1 - TURNS);
    const related = isConversation
      ? evidence
      : allEvidence.filter((id) => memories[positions.get(id)].at === memories[last].at);

    const earlier = related.filter((id) => positions.get(id) < after);
    const turns = memories.slice(after, last + 1).map(wordsOf);
    return earlier.length > 0 ? { query: turns.join('\n'), evidence: earlier, after } : [];
  });
}

export const LONG_CUES = {
  'in small talk': inSmallTalk,
  'after other turns': afterOtherTurns,
  'turns alone': turnsAlone,
};
