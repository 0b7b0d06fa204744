// Detects a model's reasoning, JSON or control words in text that is meant for a person.
import { BUILT_IN_LOCALES } from '../locales/index.ts';

const LEAKS: Record<string, RegExp[]> = {
  reasoning: [
    /<\/?(?:think|thinking|thought|reasoning|analysis|scratchpad)>|◁\/?think▷/i,
    ...BUILT_IN_LOCALES.flatMap(({ speech }) => speech.leakedReasoning),
  ],
  JSON: [/^(?:```|\[?\s*\{\s*(?:"|\}|$)|\[\s*")|"\w+"\s*:\s*"[^"]*"?\s*\}?\s*$/],
  'a control word': [
    /<[|｜][^<>]{0,40}[|｜]>|\[\/?INST\]|<\/?s>|<\/?(?:tool_call|end_of_turn)>/,
    /\b(?:NO_REPLY|NO_RESPONSE|HEARTBEAT_OK|SILENT_REPLY|(?:REPLY|ANNOUNCE)_SKIP)\b/,
    /^[[(<]?(?:null|undefined|SKIP|SILEN(?:T|CE)|\[object Object\])[\])>]?$/,
  ],
};

/** The kind of leak in the text, if it has one. */
export function leakIn(text: string): string | undefined {
  const trimmed = text.trim();
  return Object.keys(LEAKS).find((kind) => LEAKS[kind]?.some((pattern) => pattern.test(trimmed)));
}

/** Whether the text has a letter, a digit or an emoji. */
export function saysSomething(text: string): boolean {
  return /[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text);
}
