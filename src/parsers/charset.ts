// Decodes a page or a feed with its declared charset, or else as UTF-8. It never guesses one.

import { Fault } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';

export interface Source {
  url: string;
  contentType?: string;
}

/** How far to search for a declaration. Many are past the 1,024 bytes that the standard allows. */
const HEAD_BYTES = 16 * 1024;

const BYTE_ORDER_MARKS = {
  'utf-8': '\xef\xbb\xbf',
  'utf-16le': '\xff\xfe',
  'utf-16be': '\xfe\xff',
};
const HEADER_CHARSET = /charset\s*=\s*["']?([\w.:-]+)/i;
const DOCUMENT_CHARSET =
  /<(?:meta\s[^<>]{0,200}?charset|\?xml\s[^<>]{0,200}?encoding)\s?=\s?["']?([\w.:-]+)/i;

function declaredCharset(bytes: Uint8Array, contentType: string): string {
  const head = Buffer.from(bytes.subarray(0, HEAD_BYTES)).toString('latin1');
  const fromByteOrderMark = Object.entries(BYTE_ORDER_MARKS).find(([, mark]) =>
    head.startsWith(mark),
  )?.[0];

  // A document whose declaration is readable as ASCII cannot be UTF-16, even if it says so.
  const fromDocument = DOCUMENT_CHARSET.exec(head)?.[1]?.replace(/^utf-16.*/i, 'utf-8');
  return fromByteOrderMark ?? HEADER_CHARSET.exec(contentType)?.[1] ?? fromDocument ?? 'utf-8';
}

export function decode(bytes: Uint8Array, contentType = ''): string {
  const charset = declaredCharset(bytes, contentType);
  try {
    return new TextDecoder(charset.replace(/^(?:gb2312|gbk)$/i, 'gb18030')).decode(bytes);
  } catch {
    throw new Fault('charset', t`it declares the unknown charset "${charset}"`);
  }
}
