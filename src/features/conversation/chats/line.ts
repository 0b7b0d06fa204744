// Turns a chat app's message into a line of the inbox.
import type { Context } from '../../../kernel.ts';
import { parseHttpUrl } from '../../../lib/address.ts';
import { groupSpeaker, type Speaker } from '../../../lib/audience.ts';
import { sha256 } from '../../../lib/digest.ts';
import { cut, oneLine, plain } from '../../../lib/text.ts';
import { MINUTE } from '../../../lib/units.ts';
import { asNonNegative } from '../../../lib/validate.ts';
import type { Attachment, Heard } from '../../../voice/messages.ts';
import { MAX_ATTACHMENTS } from '../attachments/state.ts';
import { MAX_MESSAGE_LENGTH } from '../state.ts';
import type { ChatAttachment, ChatEvent, ChatMessage } from './types.ts';

/** In characters. */
const MAX_LENGTH = { name: 40, fileName: 100, quote: 1500, attachedText: 1000 };
/** A smaller difference from our clock is the app's clock, and no delay. */
const CLOCK_SLACK_MS = MINUTE;

export const inboxIdOf = (app: string, { chat, scope = chat, id }: ChatEvent) =>
  sha256(JSON.stringify([app, scope, id])).slice(0, 12);

/** People choose their own names, so a name loses the marks by which it could pass for a label. */
export function nameOf(name = ''): string | undefined {
  return cut(oneLine(name.replace(/[()[\]:（）【】：]/g, ' ')), MAX_LENGTH.name) || undefined;
}

function withLinks({ text, links = [] }: ChatMessage): string {
  const hidden = new Set(links.filter((link) => parseHttpUrl(link) && !text.includes(link)));
  return [plain(text).trim(), ...hidden].join('\n');
}

function attachmentOf({ kind, name, type, seconds, text, download }: ChatAttachment): Attachment {
  return {
    kind,
    name: name && cut(oneLine(name), MAX_LENGTH.fileName),
    type: type && cut(oneLine(type), MAX_LENGTH.fileName),
    seconds: asNonNegative(seconds),
    text: text && !download ? cut(plain(text), MAX_LENGTH.attachedText) : undefined,
    failure: download || text || kind === 'sticker' ? undefined : 'unsupported',
  };
}

/** Those above the limit stand as one that was not taken in. */
function attachmentsOf({ attachments = [] }: ChatMessage): Attachment[] | undefined {
  const kept = attachments.slice(0, MAX_ATTACHMENTS).map(attachmentOf);
  if (attachments.length > MAX_ATTACHMENTS) kept.push({ kind: 'other', failure: 'too-many' });
  return kept.length > 0 ? kept : undefined;
}

/** Without `from`, the line is that of a stranger or of a group that is not listed. */
export function lineOf(
  { time, persona }: Context,
  app: string,
  message: ChatMessage,
  { from, isOwner }: { from?: Speaker; isOwner: boolean },
): Heard {
  const { chat, group, sender, quote, forwardedFrom } = message;
  const { someone } = persona.locale.story.message;
  const text = withLinks(message);
  const isLate = message.at > 0 && message.at < time.now() - CLOCK_SLACK_MS;
  const isForwarded = forwardedFrom !== undefined;

  const author = { id: sender.id, name: nameOf(sender.name) ?? someone };
  const quotedName = quote?.isOwn ? persona.name : nameOf(quote?.name);

  return {
    id: inboxIdOf(app, message),
    at: time.iso(isLate ? message.at : time.now()),
    from: from ?? (group ? groupSpeaker(app, group.id) : `${app}:${sender.id}`),
    text: isForwarded ? '' : text,
    via: app,
    chat,
    author: group && (isOwner ? { ...author, isOwner } : author),
    quote: quote?.text
      ? { name: quotedName ?? someone, text: cut(plain(quote.text), MAX_LENGTH.quote) }
      : undefined,
    forwarded: isForwarded
      ? { name: nameOf(forwardedFrom) ?? someone, text: cut(text, MAX_MESSAGE_LENGTH) }
      : undefined,
    attachments: attachmentsOf(message),
  };
}
