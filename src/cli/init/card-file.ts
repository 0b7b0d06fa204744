// Reads the JSON of a character card from a JSON file, a text chunk of a PNG, or a .charx archive.

import { readFileSync, statSync } from 'node:fs';
import { Fault, messageOf } from '../../lib/fault.ts';
import { cut, oneLine } from '../../lib/text.ts';
import { t } from '../../lib/translate.ts';
import { isChatLog } from '../../parsers/chat-log.ts';
import { isZip, zipEntries } from '../../parsers/zip.ts';

/** A card allows for a large portrait in the same file, and an archive for many pictures. */
const MAX_MEGABYTES = { card: 20, archive: 100 };
/** A path in an archive that would lead out of the folder that it is unpacked in. */
const LEAVES_ARCHIVE = /^[/\\]|^[a-z]:|(?:^|[/\\])\.\.(?:[/\\]|$)/i;
const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';
const ZIP_SIGNATURE = 'PK\x03\x04';
/** A PNG chunk has its length and type before its data, and a checksum after it. */
const CHUNK_HEADER_BYTES = 8;
const CHUNK_CHECKSUM_BYTES = 4;

export const notACard = (path: string, cause: string) =>
  new Fault('usage', t`${path} is not a character card: ${cause}.`);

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

  if (!isComplete) throw notACard(path, t`the PNG is cut short. Download it again`);
  throw notACard(path, t`the PNG holds only a picture. Editors and chat apps strip the card out`);
}

/** Only `card.json` is unpacked, and only in memory. */
function extractFromArchive(path: string, archive: Buffer): Buffer {
  try {
    const entries = zipEntries(archive);
    const escaping = entries.find((entry) => LEAVES_ARCHIVE.test(entry.path));
    const card = entries.find((entry) => entry.path === 'card.json');

    if (escaping)
      throw new Error(t`its path "${cut(oneLine(escaping.path), 80)}" leaves the archive`);
    if (!card) throw new Error(t`the archive has no card.json at its root`);
    if (card.size > MAX_MEGABYTES.card * 1e6) {
      throw new Error(t`its card.json is over the limit of ${MAX_MEGABYTES.card} MB`);
    }
    return card.read();
  } catch (error) {
    throw notACard(path, messageOf(error));
  }
}

/** `subject` is how an error refers to the bytes. */
function parseCard(path: string, bytes: Buffer, subject: string): unknown {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw notACard(path, t`${subject} is not UTF-8 text. A card is a PNG, or JSON saved as UTF-8`);
  }
  if (!text.trim()) throw notACard(path, t`${subject} is empty`);

  try {
    return JSON.parse(text);
  } catch (error) {
    throw notACard(path, t`${subject} is not valid JSON (${oneLine(messageOf(error))})`);
  }
}

/** A chat log has this extension, or else it is small enough to look into. */
export function holdsChatLog(path: string): boolean {
  if (/\.jsonl$/i.test(path)) return true;
  return statSync(path).size <= MAX_MEGABYTES.card * 1e6 && isChatLog(readFileSync(path, 'utf8'));
}

export function readCardFile(path: string): unknown {
  const isNamedArchive = /\.(?:charx|zip)$/i.test(path);
  const limit = isNamedArchive ? MAX_MEGABYTES.archive : MAX_MEGABYTES.card;
  if (statSync(path).size > limit * 1e6) {
    throw new Fault('usage', t`${path} is over the limit of ${limit} MB for a card.`);
  }

  const bytes = readFileSync(path);
  const signature = bytes.toString('latin1', 0, PNG_SIGNATURE.length);
  if (isNamedArchive || signature.startsWith(ZIP_SIGNATURE) || isZip(bytes)) {
    return parseCard(path, extractFromArchive(path, bytes), t`its card.json`);
  }

  return signature === PNG_SIGNATURE
    ? parseCard(path, extractFromPng(path, bytes), t`the card in it`)
    : parseCard(path, bytes, t`it`);
}
