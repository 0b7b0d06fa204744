// The documents that a reply's prompt shows: those of the messages, or else the latest in the talk.
import type { Excerpt } from '../../../model/types.ts';
import type { Store } from '../../../store/types.ts';
import type { Heard } from '../../../voice/messages.ts';
import { isSaid, type TranscriptLine } from '../transcript.ts';
import { documentsOf } from './files.ts';

/** A document is still shown while its message is among this many of the latest lines. */
const RECENT_LINES = 10;
const MAX_SHOWN = 3;
/** All of the documents together, when the prompt does not fit. */
const WEIGHT = { new: 120, earlier: 40 };

export function documentsInTalk(
  store: Store,
  history: readonly TranscriptLine[],
  messages: readonly Heard[],
) {
  const own = messages.flatMap((message) => documentsOf(store, message));
  const earlier = history
    .slice(own.length > 0 ? Infinity : -RECENT_LINES)
    .flatMap((line) => (isSaid(line) ? [] : documentsOf(store, line)));

  const texts = own.length > 0 ? own.slice(-MAX_SHOWN) : earlier.slice(-1);
  const about = messages.map(({ text }) => text).join('\n');
  const weight = (own.length > 0 ? WEIGHT.new : WEIGHT.earlier) / texts.length;
  const tagOf = (index: number) => `attached-file-${index + 1}`;

  const excerpts = texts.map((text, index): [string, Excerpt] => [tagOf(index), { text, about }]);
  return {
    texts,
    material: Object.fromEntries(excerpts),
    weights: Object.fromEntries(texts.map((_, index) => [tagOf(index), weight])),
  };
}
