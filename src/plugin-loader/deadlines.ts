// Adds deadlines to a plugin that is not built in, so that a promise that never settles cannot
// block the life. Its API is otherwise the same as that of a built-in plugin.

import type { Context, Plugin, Undo } from '../kernel.ts';
import { withDeadline } from '../lib/deadline.ts';
import { codeOf, messageOf } from '../lib/fault.ts';
import { t } from '../lib/translate.ts';
import { LOAD_DEADLINE_MS } from './files.ts';

type UnlessStuck = <T>(what: string, work: T | Promise<T>) => Promise<T>;
type On = (event: string, listener: (payload: unknown) => unknown) => Undo;

/** A listener that gets stuck is removed. */
function onWithDeadlines(on: On, unlessStuck: UnlessStuck): On {
  return (event, listener) => {
    const undo = on(event, (payload) => {
      const result = listener(payload);
      if (!(result instanceof Promise)) return result;

      return unlessStuck(t`its listener for "${event}"`, result).catch((error: unknown) => {
        if (codeOf(error) === 'stuck') undo();
        throw error;
      });
    });
    return undo;
  };
}

export function withDeadlines(plugin: Plugin<unknown>, unlessStuck: UnlessStuck): Plugin<unknown> {
  async function apply(ctx: Context, options: unknown) {
    const { on, effect } = ctx;
    ctx.on = onWithDeadlines(on as On, unlessStuck) as Context['on'];
    ctx.effect = (setup) =>
      effect(() => {
        const undo = setup();
        return () => {
          const undoing = undo?.();
          return undoing && withDeadline(LOAD_DEADLINE_MS, t`an undo`, undoing);
        };
      });

    try {
      await withDeadline(LOAD_DEADLINE_MS, 'apply', plugin.apply(ctx, options));
    } catch (error) {
      // This is V8's message for the use of a service that was not injected.
      if (!/^Cannot read properties of undefined/.test(messageOf(error))) throw error;
      throw new Error(t`${messageOf(error)}. Is every service that it uses named in "inject"?`);
    }
  }

  return { name: plugin.name, inject: plugin.inject, apply };
}
