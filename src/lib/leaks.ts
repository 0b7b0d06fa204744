// What a model's workings look like when they spill into words meant for a person.

const SIGNS: [string, RegExp][] = [
  ['reasoning', /<\/?(?:think|thinking|thought|reasoning|analysis|scratchpad)>|◁\/?think▷/i],
  ['reasoning', /^\W*(?:thinking|thought|reasoning|analysis)(?: process)?\W{0,2}:|^思考过程/i],
  [
    'reasoning',
    /^(?:(?:okay|ok|alright|hmm|so),? )*the user (?:is (?:ask|say)|wants|asks|asked|said|says)/i,
  ],
  ['reasoning', /^(?:好的?|嗯)?[，,]?用户(?:现在|刚才)?(?:在问|问的|说的|想让我|希望我)/],
  ['JSON', /^(?:```|\[?\s*\{\s*(?:"|\}|$)|\[\s*")|"\w+"\s*:\s*"[^"]*"?\s*\}?\s*$/],
  ['a control word', /<[|｜][^<>]{0,40}[|｜]>|\[\/?INST\]|<\/?s>|<\/?(?:tool_call|end_of_turn)>/],
  [
    'a control word',
    /\b(?:NO_REPLY|NO_RESPONSE|HEARTBEAT_OK|SILENT_REPLY|(?:REPLY|ANNOUNCE)_SKIP)\b/,
  ],
  ['a control word', /^[[(<]?(?:null|undefined|SKIP|SILEN(?:T|CE)|\[object Object\])[\])>]?$/],
];

/** What has leaked into the text, if anything has. */
export function leakIn(text: string): string | undefined {
  return SIGNS.find(([, sign]) => sign.test(text.trim()))?.[0];
}

/** Whether there is anything in the text to hear: a letter, a digit or a picture. */
export function saysSomething(text: string): boolean {
  return /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text);
}
