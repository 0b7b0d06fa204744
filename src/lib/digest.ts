// A name for a text that no other text will have.
import { createRequire } from 'node:module';

/** SHA-256, in hexadecimal. `node:crypto` is loaded on first use, which most days never comes. */
export function digestOf(text: string): string {
  const crypto: typeof import('node:crypto') = createRequire(import.meta.url)('node:crypto');
  return crypto.createHash('sha256').update(text).digest('hex');
}
