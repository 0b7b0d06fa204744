// What the test of a grown plugin imports: a new simulated life, with that plugin loaded. Installed
// tests call `life()`, so its name and its behaviour must not change.
import { type App, assemble } from '../boot.ts';

/** The time at which the simulation of every check starts. */
export const START = Date.parse('2027-03-01T09:00:00Z');

let previous: App | undefined;

/** Each call disposes of the life from the call before. */
export async function life(): Promise<App> {
  await previous?.dispose();
  ({ ctx: previous } = await assemble({ simulation: { seed: 'test', start: START } }));
  return previous;
}
