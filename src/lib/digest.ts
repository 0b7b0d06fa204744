// A collision-resistant hash of a text.
import { createRequire } from 'node:module';

/** SHA-256, in hexadecimal. Loads `node:crypto` on first use, because most days never need it. */
export function sha256(text: string): string {
  const crypto: typeof import('node:crypto') = createRequire(import.meta.url)('node:crypto');
  return crypto.createHash('sha256').update(text).digest('hex');
}
