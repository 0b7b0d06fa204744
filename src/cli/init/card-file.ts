// Reads the JSON of a character card from a JSON file, or from a text chunk of a PNG.
import { readFileSync, statSync } from 'node:fs';
import { Fault, messageOf } from '../../lib/fault.ts';
import { oneLine } from '../../lib/text.ts';

/** Allows for a large portrait in the same file. */
const MAX_MEGABYTES = 20;
const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';
const ZIP_SIGNATURE = 'PK\x03\x04';
/** A PNG chunk has its length and type before its data, and a checksum after it. */
const CHUNK_HEADER_BYTES = 8;
const CHUNK_CHECKSUM_BYTES = 4;

export const notACard = (path: string, cause: string) =>
  new Fault('usage', `${path} is not a character card: ${cause}.`);

/** The text chunks by keyword. It reads all chunks, because a card may come after the picture. */
function readTextChunks(png: Buffer) {
  const texts = new Map<string, string>();
  let offset = PNG_SIGNATURE.length;

  while (offset + CHUNK_HEADER_BYTES <= png.length) {
    const start = offset + CHUNK_HEADER_BYTES;
    const end = start + png.readUInt32BE(offset);
    if (end > png.length) break;

    const type = png.toString('latin1', start - 4, start);
    if (type === 'IEND') return { texts, isComplete: true };

    if (type === 'tEXt') {
      const [keyword = '', text = ''] = png.toString('latin1', start, end).split('\0', 2);
      texts.set(keyword.toLowerCase(), text);
    }
    offset = end + CHUNK_CHECKSUM_BYTES;
  }

  return { texts, isComplete: false };
}

function extractFromPng(path: string, png: Buffer): Buffer {
  const { texts, isComplete } = readTextChunks(png);
  const card = texts.get('ccv3') || texts.get('chara');
  if (card) return Buffer.from(card, 'base64');

  if (!isComplete) throw notACard(path, 'the PNG is cut short. Download it again');
  throw notACard(path, 'the PNG holds only a picture. Editors and chat apps strip the card out');
}

/** `subject` is how an error refers to the bytes. */
function parseCard(path: string, bytes: Buffer, subject: string): unknown {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw notACard(path, `${subject} is not UTF-8 text. A card is a PNG, or JSON saved as UTF-8`);
  }
  if (!text.trim()) throw notACard(path, `${subject} is empty`);

  try {
    return JSON.parse(text);
  } catch (error) {
    throw notACard(path, `${subject} is not valid JSON (${oneLine(messageOf(error))})`);
  }
}

export function readCardFile(path: string): unknown {
  if (statSync(path).size > MAX_MEGABYTES * 1e6) {
    throw new Fault('usage', `${path} is over the limit of ${MAX_MEGABYTES} MB for a card.`);
  }

  const bytes = readFileSync(path);
  const signature = bytes.toString('latin1', 0, PNG_SIGNATURE.length);
  if (signature.startsWith(ZIP_SIGNATURE) || /\.charx$/i.test(path)) {
    const fix = 'Unzip it, and import the card.json inside.';
    throw new Fault('usage', `${path} is a zip archive (.charx), which is not read. ${fix}`);
  }

  return signature === PNG_SIGNATURE
    ? parseCard(path, extractFromPng(path, bytes), 'the card in it')
    : parseCard(path, bytes, 'it');
}
