// What the test of a grown plugin imports: a newborn simulated life, with that plugin loaded.
import { type App, assemble } from '../boot.ts';

export const START = Date.parse('2027-03-01T09:00:00Z');

let last: App | undefined;

/** Each call ends the life that the call before gave. */
export async function life(): Promise<App> {
  await last?.dispose();
  ({ ctx: last } = await assemble({ simulation: { seed: 'test', start: START } }));
  return last;
}
