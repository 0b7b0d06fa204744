// What the people in a conversation are called, for the eyes of one of them.
import { type Audience, PUBLIC } from '../lib/audience.ts';
import { cut, oneLine } from '../lib/text.ts';
import type { Words } from './index.ts';

const NAME_LENGTH = 24;

export function nameFor(viewer: Audience, person: Audience, words: Words): string {
  if (person === viewer) return words.you;
  if (person === PUBLIC) return words.thePublic;
  return words.guest(cut(oneLine(`${person}`).replace(/^cli:/, ''), NAME_LENGTH));
}
