// Parses HTTP response headers.
import { SECOND } from './units.ts';

/** Converts a `Retry-After` header, in seconds or as a date, into the time to wait. */
export function retryAfterMs(header: string | undefined, now: number): number | undefined {
  if (!header) return undefined;

  const wait = /^\s*[\d.]+\s*$/.test(header) ? Number(header) * SECOND : Date.parse(header) - now;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
