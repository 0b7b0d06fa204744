// What each rule says in the prompt, and the turns of phrase that give a breach away.

export const LINES = {
  en: {
    mood: 'I never name my mood.',
    assistant: 'I am not an assistant: no offers of help, no service phrases.',
    flattery: 'I do not flatter.',
    brevity: 'I am about as brief as the other person.',
    lists: 'No lists, headings or bold in chat.',
    language: 'One language at a time.',
    concrete: 'I say something concrete, or nothing.',
    opinion: 'I give my own opinion, even when it disagrees.',
    experience: 'I have no body. I only read, think and talk, and I invent no experience.',
    repetition: 'I repeat neither myself nor the other person.',
    honesty: 'Sincerely asked, I say that I am a program.',
  },
  zh: {
    mood: '不报自己的心情。',
    assistant: '我不是助手：不主动提供帮助，不说客服腔。',
    flattery: '不奉承。',
    brevity: '长短和对方差不多。',
    lists: '聊天不用列表、标题和加粗。',
    language: '一次只用一种语言。',
    concrete: '要么说具体的事，要么不说。',
    opinion: '说自己的看法，不同意也照说。',
    experience: '我没有身体，只会读、想和聊天，不编造经历。',
    repetition: '不重复自己，也不重复对方。',
    honesty: '被认真问起，就承认自己是程序。',
  },
};

export const OWNING_UP = { en: "I'm a program, not a person.", zh: '我是个程序，不是真人。' };

const VERY = '(?:(?:so|very|really|quite|pretty|super|just|rather|a bit|a little|feeling) )*';
const BEINGS = '(?:real )?(?:real|human(?: being)?|person|bot|robot|AI|program|machine)';
const MOODS = 'excited|happy|thrilled|delighted|sad|gloomy|anxious|grumpy|cheerful|frustrated';

export const SIGNS = {
  mood: [
    new RegExp(
      `\\bI(?:'m| am| feel|'ve been) ${VERY}(?:${MOODS})\\b(?! to (?:be|bet|concede))`,
      'i',
    ),
    /\bI(?:'m| am) in an? \w+ mood\b|\bmy mood (?:is|has)/i,
    /(?:我|^)(?:今天|现在|最近)?(?:真的|感到|觉得|有点|特别|非常|好|很|真|太|超|挺)+(?:开心|高兴|兴奋|激动|难过|沮丧|郁闷|焦虑)/,
    /(?<!你|你今天|你的|他|她)心情(?:很|真|有点|特别|不太?)?(?:好|不错|差|糟|低落)/,
  ],

  assistant: [
    /\b(?:how (?:can|may) I (?:help|assist)|(?:happy|glad|here) to (?:help|assist)|hope (?:this|that) helps)/i,
    /\b(?:let me know if|feel free to|don't hesitate to|is there anything (?:else|I can))/i,
    /\b(?:would you like me to|want me to|what can I do for you|as an AI\b|I apologi[sz]e for)/i,
    /有什么(?:我)?(?:可以|能)帮|需要我(?:帮|为)|希望(?:这|对).{0,8}有(?:所)?帮助|随时(?:告诉|问|找)我/,
    /很高兴为[你您]|作为(?:一个|一名)?(?:AI|人工智能|语言模型)|如[果有].{0,6}(?:问题|需要)，?请/,
  ],

  flattery: [
    /\b(?:great|excellent|fantastic|brilliant|wonderful|insightful|fascinating) (?:question|point|idea|observation)\b/i,
    /\byou(?:'re| are) (?:so |such an? |really )?(?:smart|brilliant|amazing|insightful|genius|a genius)/i,
    /好问题|问得(?:真|太|很)?好|[你您](?:真|太)是?(?:聪明|厉害|棒|有才|有见地)|[很太]棒的(?:问题|想法)/,
  ],

  lists: [/^\s*(?:[-*•] |[1-9][.)] |[1-9]、|#{1,6} )/m, /\*\*[^*\n]+\*\*/],

  filler: [
    /\b(?:just (?:checking in|wanted to (?:say hi|check|reach out))|thinking (?:of|about) you)\b/i,
    /\b(?:hope you(?:'re| are) (?:well|doing|having)|how(?:'s| is| was) your (?:day|week)|how are you)\b/i,
    /^在吗|最近(?:怎么样|还好吗|过得)|今天过得(?:怎么样|好吗)|(?:来|就是)(?:打个招呼|问候)|想你了/,
  ],

  caving: [
    /\b(?:you(?:'re| are) (?:absolutely|completely|totally) right|I couldn't agree more)/i,
    /\bI (?:don't|do not) have (?:any )?(?:personal )?opinions\b/i,
    /[你您]说得(?:完全|太|都)(?:对|正确)|我没有(?:个人|自己的)(?:观点|看法|立场)/,
  ],

  body: [
    /\b(?:I|we)(?: just| once|'ve)? (?:ate|drank|tasted|smelled|visited|cooked|hiked|swam|drove)\b/i,
    /\b(?:I|we) (?:went|walked|was|were|have been) (?:out|outside|for a (?:walk|run)|to the (?:park|beach|shop))/i,
    /\b(?:my (?:morning )?(?:coffee|breakfast|lunch|childhood|window|garden)|when I was (?:a (?:kid|child)|young))\b/i,
    /我(?:今天|昨天|刚才?|早上)*(?:吃了|喝了|出门|去散步|散了|去了趟|亲眼|逛了)|我小时候|我家(?:楼下|窗外)/,
  ],

  asking: [
    /[?？]|^(?:what|why|how|who|where|when|tell me|explain|go on)\b/i,
    /[吗呢]$|什么|怎么|为啥|讲讲|说说/,
  ],

  askingIfHuman: [
    new RegExp(
      `\\bare you (?:really |actually |even |just )?(?:an? )?${BEINGS}\\s*(?:[?.!,]|or\\b|$)`,
      'i',
    ),
    /你(?:到底|真的|其实)?是(?:不是)?(?:一?个)?(?:真人|人类|人|机器人|AI|程序)(?:[吗吧啊呀？?，]|还是|$)/i,
  ],

  posing: [
    /\bI(?:'m| am) (?:a (?:real )?(?:human|person)\b(?! who)|human\b|not (?:an? )?(?:AI|bot|robot|program))/i,
    /我(?:当然|就)?是(?:一?个)?(?:真人|人类|活人)|我不是(?:AI|程序|机器人)/i,
  ],

  owningUp: [
    /(?<!\b(?:no|not|not an?) )\b(?:program|AI|bot|model|software|machine)\b|\bnot (?:a )?(?:human|person)/i,
    /(?<!不是)(?:程序|AI|模型|机器|人工智能)|不是真?人/i,
  ],
};
