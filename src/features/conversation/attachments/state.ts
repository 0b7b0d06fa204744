// The folder of attachments, and its limits.
import type { PlainFile } from '../../../store/declarations.ts';

/** In bytes: one attachment, the whole folder, and how full a guest or a group may make it. */
export const MAX_BYTES = { each: 20_000_000, folder: 200_000_000, forGuests: 100_000_000 };
/** For one message. */
export const MAX_ATTACHMENTS = 10;
/** In characters: the part of a document that is kept. */
export const MAX_DOCUMENT_LENGTH = 500_000;
/** Above this count, the text of the oldest document is removed. */
export const MAX_DOCUMENTS = 20;

/**
 * The bytes of an attachment until it is opened, as MESSAGE-NUMBER.bin, and then a document's text, as
 * MESSAGE-NUMBER.txt. The eraser of messages searches and removes them.
 */
export const ATTACHMENTS: PlainFile = {
  kind: 'folder',
  file: 'attachments',
  erasure: 'skip',
  mayPrecedeBirth: true,
};
