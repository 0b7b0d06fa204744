// The names that a transcript shows for people.
import { type Audience, PUBLIC } from '../lib/audience.ts';
import { cut, oneLine } from '../lib/text.ts';
import type { Words } from './types.ts';

const MAX_NAME_LENGTH = 24;

/** The name of `person`, as `viewer` reads it. */
export function nameFor(viewer: Audience, person: Audience, { story }: Words): string {
  if (person === viewer) return story.you;
  if (person === PUBLIC) return story.thePublic;
  return story.guest(cut(oneLine(`${person}`).replace(/^cli:/, ''), MAX_NAME_LENGTH));
}
