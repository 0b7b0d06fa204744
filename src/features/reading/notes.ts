// The file of a note.
import { oneLine } from '../../lib/text.ts';
import { PRIVATE_NOTE } from './state.ts';

const MAX_SLUG_LENGTH = 60;

export function noteNameFor(date: string, topic: string, isPrivate = false): string {
  const words = [...topic.replace(/[^\p{L}\p{N}]+/gu, '-')].slice(0, MAX_SLUG_LENGTH).join('');
  return `${date}-${words.replace(/^-|-$/g, '')}${isPrivate ? PRIVATE_NOTE : '.md'}`;
}

/** A page's words on one line of a note, where they can be neither a citation nor a source's address. */
export const asNoteText = (text: string) =>
  oneLine(text)
    .replace(/ ?\[\d+\]/g, '')
    .replaceAll('<', '‹');
