// A module hook: `human-harness/testing` is this installation's, wherever the home is. The package's
// other values stay out of reach, as they are for a plugin in the daemon.
import type { ResolveHook } from 'node:module';

const KIT = new URL('../../testing.js', import.meta.url).href;

export const resolve: ResolveHook = (specifier, context, next) =>
  next(specifier === 'human-harness/testing' ? KIT : specifier, context);
