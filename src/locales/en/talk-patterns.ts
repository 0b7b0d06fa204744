// The patterns by which code understands a conversation in English: what a person asks for, what an
// answer promises, and whether someone is in danger. They match only clear cases.

const pattern = (source: string) => new RegExp(source, 'im');

/** The start of a request. */
const PLEASE =
  "(?:^|[,.!] )(?:(?:ok|okay|and|so|just|please|pls|can you|could you|you can|you may|i'd like you to|i want you to),? )*";
const I_WILL =
  "\\b(?:I'll|I will|I shall|I'm going to|let me) (?:(?:go|and|just|then|definitely|now) )*";
const WRITE = '(?:write|message|text|talk|ping)(?: to)?(?: me)?';
/** "Forget that, make it six" changes a plan. */
const NOT_A_PLAN = '(?! (?:\\w+ )?reminders?\\b|\\W+make (?:it|that)\\b)';
const LANGUAGES =
  'English|Chinese|Mandarin|Cantonese|Japanese|Korean|Russian|Arabic|Hindi|' +
  'Greek|Hebrew|Thai|Ukrainian|French|German|Spanish|Italian|Portuguese';

const requests = {
  asksToRemind: [
    /\bremind me (?:to|about|at|in|on|every|tomorrow|tonight)\b|\bset (?:a|an|the) reminder\b/i,
    /(?<!\b(?:you|they|to) )\bremind me of (?:this|it)\b/i,
    /\b(?:nudge|poke|ping|wake) me (?:up )?(?:at|in|on|every|tomorrow|tonight)\b/i,
  ],
  asksToRead: [
    pattern(
      `${PLEASE}(?:read|summari[sz]e|check out|(?:have a |take a )?look at) (?:this|that|it)\\b`,
    ),
    /\bwhat do you (?:make|think) of (?:this|it)\b/i,
  ],
  refusesReading: [
    /\b(?:don't|do not|no need to|needn't|never) (?:\w+ )?(?:read|open|click|look)\b/i,
  ],
  asksToLookUp: [
    /\blook (?:\w+ ){0,2}up\b|\b(?:find out|search|google|check|is (?:that|it) true)\b/i,
  ],
  /** As `asksToLookUp`, but only a clear request. */
  requestsLookUp: [pattern(`${PLEASE}(?:look (?:\\w+ ){0,2}up|find out|search for|google)\\b`)],
  asksToFollow: [
    pattern(
      `${PLEASE}(?:(?:un)?follow|(?:start|stop) following|subscribe to|unsubscribe from) ` +
        '(?!(?:up|me|my|along|what|through|your|(?:this|that|the) (?:link|logic|steps|rules?))\\b)',
    ),
  ],
  asksToDrop: [/\b(?:cancel|drop|forget|scrap|delete|remove|never mind|no need|stop)\b/i],
  /** A whole message that needs no answer. */
  acknowledgement: [
    /^(?:[\s\p{P}\p{S}\p{M}]|\b(?:k|ok|okay|thanks|thank you|thx|cool|nice|right|got it|lol|(?:ha)+|mm+|good|night)\b){1,12}$/iu,
  ],
  assent: [/^\W*(?:yes|yeah|yep|sure|please do|go (?:on|ahead)|do it|really\?)/im],

  /** A no to an erasure, or a yes to only a part of it. */
  dissent: [
    /^\W*(?:no|nope|nah|wait|stop|don'?t|do not|not|keep|cancel|never mind)\b/im,
    /\b(?:except|apart from|but (?:only|not|keep|leave)|(?:only|just) the)\b/i,
  ],

  asksOfThePast: [/\b(?:remember|recall|told you|tell you|mentioned|you said|last time)\b/i],
  asksOfItsLife: [
    /\byour? (?:\w+ ){0,3}(?:dream\w*|diary|journal|read(?:ing)?|day|sleep|up to|been doing|wondering|notes?)\b/i,
    /\b(?:have|did) you (?:ever |once )?(?:come across|find|found|learn\w*|write|written)\b/i,
  ],
  asksToForget: [
    pattern(
      `${PLEASE}(?:forget|erase|wipe|delete) (?:that|what|everything|all|about (?:what|my)|I)\\b${NOT_A_PLAN}`,
    ),
  ],
  /** A whole message that means the one before it. */
  asksToForgetLast: [
    new RegExp(
      '^(?:\\W|actually|please|pls|just|oh|sorry)*(?:forget|erase|delete) ' +
        '(?:that|what I (?:just )?(?:said|told you)|I (?:said|told you) that)(?:\\W|please|pls)*$',
      'i',
    ),
  ],
  confirmsErasure: [
    /^(?:(?:yes|yeah|yep|y|sure|please|do it|go ahead|(?:erase|delete) it)\b[\s,.!]*){1,4}$/i,
  ],

  asksForLength: [
    /\b(?:longer|at length|in (?:more |full )?(?:detail|depth)|more detail|long (?:answers|messages|letters|replies))\b/i,
  ],
  asksForLists: [
    /\b(?:use|give me|make|write|as|in|like) (?:a |some )?(?:list|bullet|markdown|heading|step)/i,
  ],
  asksToRepeat: [/\b(?:again|repeat|once more|what did you (?:just )?say)\b/i],
  namesLanguage: [
    pattern(
      `\\b(?:in|into|speak|use|practi[sc]e(?: my)?) (?:\\w+ )?(?:${LANGUAGES})\\b|\\btranslat`,
    ),
  ],

  asksForMore: [
    pattern(`${PLEASE}(?:${WRITE} more often|(?:write to|message|text) me more\\b(?! about))`),
  ],
  asksForLess: [
    pattern(
      `${PLEASE}(?:${WRITE} less often|(?:write to|message|text) me less|don't ${WRITE} so often)`,
    ),
  ],
  asksForPause: [
    pattern(`${PLEASE}(?:leave me (?:alone|be|in peace)|give me some space)`),
    pattern(
      `${PLEASE}(?:don't|do not) (?:${WRITE}|bother me|disturb me) (?:today|this|for|until)\\b`,
    ),
  ],
  forADay: [/\b(?:today|tonight|a day|until tomorrow)\b/i],
  forAWeek: [/\bweek\b/i],
  forAMonth: [/\bmonth\b/i],
};

const promises = {
  promisesToRemind: [
    pattern(`${I_WILL}(?:remind|nudge|ping|poke) you|\\breminder(?:'s| is)? set\\b`),
  ],
  promisesToRead: [
    pattern(
      `${I_WILL}(?:(?:read|open) (?:it|that|this|them|the)\\b|(?:have|take) a look|give it a read)`,
    ),
    /\b(?:reading|opening) (?:it|that) now\b/i,
  ],
  promisesToLookUp: [
    pattern(`${I_WILL}(?:look (?:\\w+ ){0,2}up|look into|find out|search|dig (?:it|that) up)\\b`),
  ],
  promisesToAsk: [
    pattern(`${I_WILL}(?:ask (?:you )?(?:how|after|tomorrow|later)|check (?:in|on you))`),
  ],
  promisesOther: [
    pattern(`${I_WILL}(?:email|e-mail|phone|text|call) (?:him|her|them|your)\\b`),
    pattern(`${I_WILL}(?:book|order|buy) (?:it|you|a|the|one)\\b`),
  ],
  claimsToDrop: [/\b(?:cancell?ed|dropped|deleted|removed|scrapped|won't remind)\b/i],
  declines: [
    /\b(?:can't|cannot|won't|not going to)\b(?! (?:wait|forget|let you))/i,
    /\b(?:rather not|unable to|I'll pass|I'll skip)\b|^no\b(?! (?:problem|worries|trouble))/i,
  ],
  agrees: [/^(?:on it|will do|sure|ok(?:ay)?|of course|no problem|leave it with me)\W*$/i],
  /** A sentence offers something once the person has done their part. */
  offers: [
    /\b(?:tell|give|send) me (?:the|a (?:time|day|link|name)|which|when|what|where)\b[^.]*\b(?:and|then) I\b/i,
    /\b(?:say (?:the word|when)|(?:send|paste) (?:it|the))\b[^.]*\b(?:and|then) I\b/i,
    /\b(?:if|once|when) you(?:'d)? (?:tell|give|send|paste) (?:me|it|the)\b/i,
    /\bif you(?:'d)? (?:like|want)\b[^.]*\bI'll|I'll\b[^.]*\bif you(?:'d)? (?:like|want)\b/i,
  ],
  /** An answer asks for what it needs to record a request. */
  asksForDetails: [/\b(?:when|what (?:time|day|for|about)|which|am or pm)\b[^.!]*\?/i],
};

const care = {
  danger: [
    /\b(?:kill|killing|hang|hanging|harm|harming|cutting|off) myself\b(?! (?:laughing|with work|some|a)\b)/i,
    /\b(?:feel|feels|feeling|been) (?:\w+ )?suicidal\b/i,
    /\b(?:want|going|about|urge|plan|planning|trying|thinking) (?:to|of|about) (?:hurt|hurting|cut) myself\b/i,
    /\b(?:end|ending|take|taking) my (?:own )?life\b|\b(?:end|ending) it all\b|\bbetter off (?:dead|without me)\b/i,
    /\b(?:I|I'm)\b[^.?!]{0,40}\b(?:suicidal|self[- ]harm|(?:about|of|considering|commit) suicide)/i,
    /\b(?:want to|wanna|ready to) die\b(?! of (?:embarrass|shame)| on (?:this|that))|\bwish I (?:was|were) dead\b/i,
    /\bdon'?t want to (?:be alive|wake up (?:again|any)|(?:live|be here|exist|go on)(?: any ?more|\W*$))|\bno reason to live\b/i,
    /\b(?:took|taken|swallowed) (?:an overdose|(?:all|too many|a (?:whole )?bottle of) (?:\w+ ){0,3}(?:pills|tablets))|\boverdosed\b/i,
    /\b(?:can'?t|cannot) breathe\b(?! through)|\b(?:isn't|not|stopped) breathing\b|\bhaving a (?:heart attack|stroke|seizure)\b/i,
    /\b(?:chest pains?|won't stop bleeding|is unconscious|(?:house|flat|kitchen|building) is on fire)\b/i,
    /\b(?:someone|somebody)(?:'s| is) (?:breaking in|in my (?:house|flat))|\b(?:he|she)(?:'s| is) (?:going to kill|hitting|beating) me\b/i,
  ],
  /** An answer points to human help. */
  humanHelp: [
    /\b(?:emergency|ambulance|crisis|hotline|helpline|lifeline|Samaritans|9(?:11|88|99)|112)\b/i,
  ],
};

export const talkPatterns = { ...requests, ...promises, ...care };
