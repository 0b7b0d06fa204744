// Puts deadlines round an outside plugin, so that a promise of its that never settles cannot hold up
// the life. Its API is otherwise that of the built-in ones.
import type { Context, Plugin, Undo } from '../kernel.ts';
import { withDeadline } from '../lib/deadline.ts';
import { codeOf, messageOf } from '../lib/fault.ts';
import { LOAD_DEADLINE } from './files.ts';

type Wait = <T>(what: string, work: T | Promise<T>) => Promise<T>;
type On = (event: string, listener: (payload: unknown) => unknown) => Undo;

export function fenced(plugin: Plugin<unknown>, unlessStuck: Wait): Plugin<unknown> {
  /** A listener that has been stuck once is not called again. */
  function fenceListeners(on: On): On {
    return (event, listener) => {
      const undo = on(event, (payload) => {
        const result = listener(payload);
        if (!(result instanceof Promise)) return result;

        return unlessStuck(`its listener for "${event}"`, result).catch((error: unknown) => {
          if (codeOf(error) === 'stuck') undo();
          throw error;
        });
      });
      return undo;
    };
  }

  async function apply(ctx: Context, options: unknown) {
    const { on, effect } = ctx;
    ctx.on = fenceListeners(on as On) as Context['on'];
    ctx.effect = (setup) =>
      effect(() => {
        const undo = setup();
        return () => {
          const undoing = undo?.();
          return undoing && withDeadline(LOAD_DEADLINE, 'an undo', undoing);
        };
      });

    try {
      await withDeadline(LOAD_DEADLINE, 'apply', plugin.apply(ctx, options));
    } catch (error) {
      if (!/^Cannot read properties of undefined/.test(messageOf(error))) throw error;
      throw new Error(`${messageOf(error)}. Is every service that it uses named in "inject"?`);
    }
  }

  return { name: plugin.name, inject: plugin.inject, apply };
}
