// Words a message with all that came with it. `text` is only the writer's own words, so code that makes
// rules, facts or intentions reads that, and code that shows or searches a message uses these.
import { cut, oneLine } from '../../lib/text.ts';
import type { Words } from '../../locales/types.ts';
import type { Attachment, Heard } from '../../voice/messages.ts';

type Labels = Pick<Words, 'story'>;

/** Keeps someone else's text from closing the brackets that it stands in. */
const enclosed = (text: string) => oneLine(text).replaceAll('[', '(').replaceAll(']', ')');

/** What a voice note says is its sender's own words, unless they forwarded it. */
export const isOwnVoice = ({ kind }: Attachment, { forwarded }: Heard) =>
  kind === 'voice' && !forwarded;

/** The texts in a message that its writer did not write, beside the one that it quotes. */
export function foreignTexts(message: Heard): string[] {
  const attached = (message.attachments ?? []).filter((one) => !isOwnVoice(one, message));
  return [message.forwarded, ...attached].flatMap((part) => part?.text || []);
}

export const searchableText = (message: Heard) =>
  [message.text, ...foreignTexts(message)].join('\n');

export const isReaction = ({ attachments }: Heard) => attachments?.[0]?.kind === 'reaction';

function attachmentLabel({ kind, name, failure }: Attachment, text = '', { story }: Labels) {
  const say = story.message;
  const what = [say.kinds[kind] ?? say.kinds.other, name && enclosed(name)]
    .filter(Boolean)
    .join(' ');

  if (failure) return `[${say.notTakenIn(what)}]`;
  return text ? `[${what}: ${enclosed(text)}]` : `[${what}]`;
}

/** The whole message. Its quote is cut to `quoteLength`, and left out at 0. */
export function fullText(message: Heard, words: Labels, quoteLength = Infinity): string {
  const { author, quote, forwarded, attachments = [], text, revision } = message;
  const say = words.story.message;
  const quoted = quote && quoteLength > 0 && enclosed(cut(quote.text, quoteLength));
  const labelOf = (one: Attachment) =>
    attachmentLabel(one, isOwnVoice(one, message) ? '' : one.text, words);

  const parts = [
    author && `${author.isOwner ? say.owner(author.name) : author.name}:`,
    revision === 'edited' && `[${say.edited}]`,
    quoted && `[${say.replyingTo(enclosed(quote.name), quoted)}]`,
    forwarded && `[${say.forwarded(enclosed(forwarded.name), enclosed(forwarded.text))}]`,
    ...attachments.map(labelOf),
    text,
  ];
  return parts.filter(Boolean).join(' ');
}

/** A line of the inbox as a transcript shows it. A later version shows only what is new. */
export function transcriptText(message: Heard, words: Labels): string {
  const { revision, attachments = [] } = message;
  if (revision === 'deleted') return `[${words.story.message.deleted}]`;
  if (revision !== 'opened') return fullText(message, words);

  // Attachments are opened one at a time, in order.
  const opened = attachments.findLast(({ text, failure }) => text ?? failure);
  return opened ? attachmentLabel(opened, opened.text, words) : '';
}
