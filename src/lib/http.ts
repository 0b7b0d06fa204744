// Reading what an HTTP response says about itself.
import { SECOND } from './units.ts';

/** A `Retry-After` header, in seconds or as a date, as the time to wait. */
export function retryAfterMs(header: string | undefined, now: number): number | undefined {
  if (!header) return undefined;

  const wait = /^\s*[\d.]+\s*$/.test(header) ? Number(header) * SECOND : Date.parse(header) - now;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
