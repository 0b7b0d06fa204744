// Turns an attachment's bytes into text: a model describes a picture, a server transcribes a recording, and
// a page's readers take a document.
import { isUtf8 } from 'node:buffer';
import type { Context } from '../../../kernel.ts';
import { codeOf, isFatal, messageOf } from '../../../lib/fault.ts';
import * as s from '../../../lib/schema.ts';
import { cut, oneLine } from '../../../lib/text.ts';
import type { Image, Tier } from '../../../model/types.ts';
import type { Attachment, Heard } from '../../../voice/messages.ts';
import { fullText } from '../message-text.ts';
import { MAX_MESSAGE_LENGTH } from '../state.ts';
import { readFile, saveFile } from './files.ts';
import { MAX_DOCUMENT_LENGTH } from './state.ts';

type Content = Pick<Attachment, 'text' | 'file' | 'failure' | 'cause'>;

/** A sender's claim of a type is often missing or wrong, and a provider refuses a wrong one. */
const SIGNATURES: [string, RegExp][] = [
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/png', /^\x89PNG/],
  ['image/gif', /^GIF8/],
  ['image/webp', /^RIFF.{4}WEBP/s],
  ['application/pdf', /^%PDF-/],
];

/** In characters: a picture's description, and the opening by which a document is remembered. */
const MAX_LENGTH = { description: 1200, opening: 300 };
const MAX_REQUEST_BYTES = 6000;

/** With these the picture is given up. After any other failure of the model it waits for the next try. */
const CAUSED_BY_PICTURE = ['filtered', 'request', 'forbidden', 'context', 'invalid', 'budget'];

function typeOf(bytes: Buffer): string | undefined {
  const start = bytes.toString('latin1', 0, 12);
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}

const failed = ({ net }: Context, error: unknown): Content => ({
  failure: 'unreadable',
  cause: net.scrub(messageOf(error)),
});

async function describe(ctx: Context, message: Heard, image: Image): Promise<Content> {
  const { engine, persona } = ctx;
  const prompt = persona.locale.prompts.picture;
  const { level, keep } = ctx.energy.fatigue();
  const tiers: Tier[] = level < 2 ? ['deep', 'fast'] : ['fast', 'deep'];

  // The question about a picture often comes as the next message.
  const beside = ctx.conversation.waiting().filter(({ from }) => from === message.from);

  for (const tier of tiers) {
    if (!(await engine.takesImages?.(tier))) continue;

    try {
      const { description } = await engine.ask({
        name: 'picture',
        tier,
        schema: s.object({
          description: s.words(MAX_LENGTH.description, prompt.description),
        }),
        text: prompt.text,
        material: { message: beside.map((one) => fullText(one, persona.locale)) },
        images: [image],
        maxBytes: MAX_REQUEST_BYTES,
        maxTokens: 500,
        mayBeRefused: true,
        fatigue: { level: 0, keep },
      });
      return { text: description };
    } catch (error) {
      if (codeOf(error) === 'no-images') continue;
      if (!CAUSED_BY_PICTURE.includes(codeOf(error))) throw error;
      return failed(ctx, error);
    }
  }
  return { failure: 'no-images', cause: persona.locale.chat.fixes.images };
}

async function transcribe(
  ctx: Context,
  bytes: Buffer,
  { type, name, seconds }: Attachment,
): Promise<Content> {
  try {
    const text = oneLine(await ctx.engine.transcribe({ bytes, type, name, seconds }));
    return text ? { text: cut(text, MAX_MESSAGE_LENGTH) } : { failure: 'unreadable' };
  } catch (error) {
    if (isFatal(error)) throw error;
    if (codeOf(error) !== 'no-transcription') return failed(ctx, error);

    return { failure: 'no-transcription', cause: ctx.persona.locale.chat.fixes.voice };
  }
}

async function readDocument(
  ctx: Context,
  message: Heard,
  attachment: Attachment,
  bytes: Buffer,
): Promise<Content> {
  const { type = '', name = '' } = attachment;
  const isPlainText = !/^text\//.test(type) && isUtf8(bytes) && !bytes.includes(0);
  const claimed = /^text\/(?!html)/.test(type) || isPlainText ? 'text/plain' : type;
  const contentType = typeOf(bytes) ?? (claimed || 'this kind of file');

  const url = `attachment:/${encodeURIComponent(name)}`;
  const result = await ctx.serial('world/read-file', { url, contentType, bytes });
  if (!result) return { failure: 'unsupported' };

  const lacksPlugin = contentType === 'application/pdf' && !ctx.config.defined.has('reader:pdf');
  if ('error' in result)
    return failed(ctx, lacksPlugin ? ctx.persona.locale.chat.fixes.pdf : result.error);

  const index = message.attachments?.indexOf(attachment) ?? 0;
  const text = ctx.net.scrubProse(cut(result.text, MAX_DOCUMENT_LENGTH));
  const file = saveFile(ctx.store, message.id, index, text);
  return { text: cut(oneLine(text), MAX_LENGTH.opening), file };
}

export async function contentOf(
  ctx: Context,
  message: Heard,
  attachment: Attachment,
): Promise<Content> {
  const saved = readFile(ctx.store, attachment);
  if (!saved) return { failure: 'download' };

  const bytes = Buffer.from(saved);
  const type = typeOf(bytes) ?? '';
  if (type.startsWith('image/')) return describe(ctx, message, { type, bytes });
  if (attachment.kind === 'picture') return { failure: 'unreadable' };

  const isRecording = attachment.kind === 'voice' || attachment.type?.startsWith('audio/');
  if (isRecording) return transcribe(ctx, bytes, attachment);
  return readDocument(ctx, message, attachment, bytes);
}
