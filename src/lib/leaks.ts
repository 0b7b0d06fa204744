// Detects a model's reasoning, JSON or control words in text that is meant for a person.
import { BUILT_IN_LOCALES } from '../locales/index.ts';

/** The words by which a model tries to say nothing, as the source of a regular expression. */
const SILENCE = BUILT_IN_LOCALES.map(({ speech }) => speech.silenceWords).join('|');
const OPENING_MARKUP = '[*_`~<[({（【「]';
const BLOCK_MARKUP = '[>#\\s-]*';
const CLOSING_MARKUP = '[*_`~>\\])}）】」]';

/** An address may contain a control word, as in /docs/no_reply. */
const URL_PATTERN = /https?:\/\/[^\s"<>]+/g;

const CONTROL_WORDS = [
  /(?<![a-z\d])(?:no[*`\\]*_[*`]*re(?:ply|sponse)|heartbeat\\?_ok|silent\\?_reply|(?:reply|announce)\\?_skip)(?![a-z\d@])/i,
  /(?<![A-Z] )\bNO[ -]?RE(?:PLY|SPONSE)\b(?!@| [A-Z]{2})/,
  new RegExp(`[<[【]/?\\s*(?:${SILENCE})\\s*/?[>\\]】](?!\\()`, 'i'),
  new RegExp(
    `^${BLOCK_MARKUP}${OPENING_MARKUP}+\\s*(?:${SILENCE})[.。]?\\s*${CLOSING_MARKUP}+[.。]?$`,
    'i',
  ),
  /^\W*(?:null|undefined|SKIP|SILEN(?:T|CE)|\[object Object\])\W*$/,
];

const LEAKS: Record<string, RegExp[]> = {
  reasoning: [
    /<\/?(?:think|thinking|thought|reasoning|analysis|scratchpad)>|◁\/?think▷/i,
    ...BUILT_IN_LOCALES.flatMap(({ speech }) => speech.leakedReasoning),
  ],
  JSON: [/^(?:```(?:json)?\s*[[{]|\[?\s*\{\s*(?:"|\}|$)|\[\s*")|"\w+"\s*:\s*"[^"]*"?\s*\}?\s*$/],
  'a control word': [
    /<[|｜][^<>]{0,40}[|｜]>|\[\/?INST\]|<\/?s>|<\/?(?:tool_call|end_of_turn)>/,
    ...CONTROL_WORDS,
  ],
};

/** The kind of leak in the text, if it has one. */
export function leakIn(text: string): string | undefined {
  const trimmed = text.replace(URL_PATTERN, '').trim();
  return Object.keys(LEAKS).find((kind) => LEAKS[kind]?.some((pattern) => pattern.test(trimmed)));
}

/** Whether the text has a letter, a digit or an emoji. */
export function saysSomething(text: string): boolean {
  return /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text);
}

/** Whether the text is only a control word for "say nothing", in any markup. */
export function meansSilence(text: string): boolean {
  const trimmed = text.trim();
  return CONTROL_WORDS.some(
    (word) => word.test(trimmed) && !saysSomething(trimmed.replace(word, '')),
  );
}
