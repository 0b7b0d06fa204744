// Reads the local times of a scenario.
import { createCalendar, instantsAt } from '../../dist/src/lib/calendar.js';
import { PERSONAS } from './load.js';

export function instantOf({ name, persona }, local) {
  const [instant] = instantsAt(createCalendar(PERSONAS[persona].timezone), local.replace(' ', 'T'));
  if (instant === undefined) throw new Error(`The scenario "${name}" has a bad time, "${local}".`);
  return instant;
}

/** A saved time, in the form that a scenario uses. */
export const localOf = (iso) => iso?.slice(0, 16).replace('T', ' ');

/** Whether a saved time is in the minute, or the window, that a scenario gives. */
export function isAt(iso, wanted) {
  const [from, to = from] = [wanted].flat();
  return localOf(iso) >= from && localOf(iso) <= to;
}

export const describeTime = (wanted) => [wanted].flat().join(' to ');
