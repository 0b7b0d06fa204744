// Turns a page or a feed into text, in the charset that it declares. It guesses nothing.
import { Fault } from '../lib/fault.ts';

export interface Source {
  url: string;
  contentType?: string;
}

/** Pages often put their `<meta>` later than the 1,024 bytes that the standard allows. */
const HEAD_BYTES = 16 * 1024;

const BYTE_ORDER_MARKS = {
  'utf-8': '\xef\xbb\xbf',
  'utf-16le': '\xff\xfe',
  'utf-16be': '\xfe\xff',
};
const IN_HEADER = /charset\s*=\s*["']?([\w.:-]+)/i;
const IN_DOCUMENT =
  /<(?:meta\s[^<>]{0,200}?charset|\?xml\s[^<>]{0,200}?encoding)\s?=\s?["']?([\w.:-]+)/i;

function declaredCharset(bytes: Uint8Array, contentType: string): string {
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString('latin1');
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) => head.startsWith(mark))?.[0];

  // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
  const inside = IN_DOCUMENT.exec(head)?.[1]?.replace(/^utf-16.*/i, 'utf-8');
  return marked ?? IN_HEADER.exec(contentType)?.[1] ?? inside ?? 'utf-8';
}

export function decode(bytes: Uint8Array, contentType = ''): string {
  const charset = declaredCharset(bytes, contentType);
  try {
    return new TextDecoder(charset.replace(/^(?:gb2312|gbk)$/i, 'gb18030')).decode(bytes);
  } catch {
    throw new Fault('charset', `it declares the unknown charset "${charset}"`);
  }
}
