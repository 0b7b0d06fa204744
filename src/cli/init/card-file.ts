// Gets the JSON of a character card out of its file, which is that JSON or a PNG that carries it.
import { readFileSync, statSync } from 'node:fs';
import { Fault, messageOf } from '../../lib/fault.ts';
import { oneLine } from '../../lib/text.ts';

/** Room for a large portrait around the card. */
const MAX_MEGABYTES = 20;
const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';
const ZIP_SIGNATURE = 'PK\x03\x04';
/** A chunk has its length and type before its data, and a checksum after. */
const CHUNK_HEAD = 8;
const CHUNK_TAIL = 4;

export const noCard = (path: string, cause: string) =>
  new Fault('usage', `${path} is not a character card: ${cause}.`);

/** A card's chunk may come after the picture, so the whole file is walked. */
function cardInPng(path: string, png: Buffer): Buffer {
  const texts = new Map<string, string>();
  let isWhole = false;

  for (let at = PNG_SIGNATURE.length; !isWhole && at + CHUNK_HEAD <= png.length; ) {
    const start = at + CHUNK_HEAD;
    const end = start + png.readUInt32BE(at);
    const type = png.toString('latin1', start - 4, start);
    if (end > png.length) break;

    if (type === 'tEXt') {
      const [keyword = '', text = ''] = png.toString('latin1', start, end).split('\0', 2);
      texts.set(keyword.toLowerCase(), text);
    }
    isWhole = type === 'IEND';
    at = end + CHUNK_TAIL;
  }

  const card = texts.get('ccv3') || texts.get('chara');
  if (card) return Buffer.from(card, 'base64');
  if (!isWhole) throw noCard(path, 'the PNG is cut short. Download it again');
  throw noCard(path, 'the PNG holds only a picture. Editors and chat apps strip the card out');
}

function parse(path: string, bytes: Buffer, what: string): unknown {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw noCard(path, `${what} is not UTF-8 text. A card is a PNG, or JSON saved as UTF-8`);
  }
  if (!text.trim()) throw noCard(path, `${what} is empty`);

  try {
    return JSON.parse(text);
  } catch (error) {
    throw noCard(path, `${what} is not valid JSON (${oneLine(messageOf(error))})`);
  }
}

export function readCardFile(path: string): unknown {
  if (statSync(path).size > MAX_MEGABYTES * 1e6) {
    throw new Fault('usage', `${path} is over the limit of ${MAX_MEGABYTES} MB for a card.`);
  }

  const bytes = readFileSync(path);
  const head = bytes.toString('latin1', 0, PNG_SIGNATURE.length);
  if (head.startsWith(ZIP_SIGNATURE) || /\.charx$/i.test(path)) {
    const fix = 'Unzip it, and import the card.json inside.';
    throw new Fault('usage', `${path} is a zip archive (.charx), which is not read. ${fix}`);
  }

  return head === PNG_SIGNATURE
    ? parse(path, cardInPng(path, bytes), 'the card in it')
    : parse(path, bytes, 'it');
}
