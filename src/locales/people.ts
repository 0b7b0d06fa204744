// The names that a transcript shows for people.
import { type Audience, isGroup, PUBLIC } from '../lib/audience.ts';
import { cut, oneLine } from '../lib/text.ts';
import type { Words } from './types.ts';

const MAX_NAME_LENGTH = 24;

/** The name of `person`, as `viewer` reads it. `inApp` is the name that a chat app has for them. */
export function nameFor(
  viewer: Audience,
  person: Audience,
  { story }: Words,
  inApp?: string,
): string {
  if (person === viewer) return story.you;
  if (person === PUBLIC) return story.thePublic;

  const name = cut(oneLine(inApp ?? `${person}`).replace(/^cli:/, ''), MAX_NAME_LENGTH);
  return isGroup(person) ? story.group(name) : story.guest(name);
}
