// The helpers that plugins may use. The package exports them, and so does the `toolkit` service,
// because a file in the owner's `plugins/` folder cannot import values from the package.
export { mayHear, OWNER, PUBLIC } from './audience.ts';
export { codeOf, Fault, messageOf } from './fault.ts';
export * as schema from './schema.ts';
export { DAY, HOUR, MINUTE, SECOND } from './units.ts';
