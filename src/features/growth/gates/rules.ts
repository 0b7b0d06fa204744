// What a grown plugin may use and define. The build prompt and the programs in `checks/` share these.

/** `life` is left out, because with it a plugin could run code that a simulation never starts. */
export const ALLOWED_SERVICES = [
  ...['config', 'persona', 'time', 'dice', 'store', 'story', 'clock', 'drives', 'mood', 'energy'],
  ...['memory', 'beliefs', 'threads', 'interests', 'engine', 'voice', 'acts', 'toolkit'],
];

/** Matches the "kind:name" of each thing that a grown plugin may define. */
export const ALLOWED_DEFINITION = /^(?:act|drive|affect|rule):/;

/**
 * A plugin's test imports `life` from this file, which the gate writes beside the test for each run.
 * Installed tests have this name in them, so it must not change.
 */
export const TEST_KIT_FILE = 'life.mjs';

/** The source of a plugin that has this name and does nothing. */
export function emptyPlugin(name: string): string {
  return `export const name = '${name}';\nexport function apply() {}\n`;
}
