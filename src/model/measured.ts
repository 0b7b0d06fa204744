// Remembers what each model has shown of itself: its real window, how much it thinks, and the price
// that its server reports.
import type { Context } from '../kernel.ts';
import { DAY } from '../lib/units.ts';
import { openDocument } from './documents.ts';
import { serverOf, type Target } from './routes.ts';
import { type Figure, MEASURED } from './state.ts';

/** A figure is dropped after this long, because a server can change. */
const LIFETIME_MS = 7 * DAY;
/** From this age on, a lower figure replaces it, so that a model in use is never without one. */
const RENEWAL_MS = 5 * DAY;

export type Measured = ReturnType<typeof createMeasured>;

export function createMeasured({ store, time, config }: Context) {
  const saved = openDocument(store, MEASURED);

  /** The owner's own figures are part of the key, so a change to them starts afresh. */
  function keyOf(target: Target): string {
    const { input, output } = config.engine.prices[target.model] ?? {};
    return [serverOf(target), target.model, target.route.contextTokens, input, output]
      .filter((part) => part !== undefined)
      .join(' ');
  }

  const ageOf = ({ at }: { at: string }) => Math.abs(time.now() - Date.parse(at));

  function find(target: Target, figure: Figure) {
    const { figures } = saved.get();
    if (figures.length === 0) return undefined;

    const key = keyOf(target);
    return figures.find(
      (one) => one.key === key && one.figure === figure && ageOf(one) < LIFETIME_MS,
    );
  }

  function set(target: Target, figure: Figure, value: number) {
    const previous = find(target, figure);

    saved.update((state) => {
      const others = state.figures.filter((one) => one !== previous && ageOf(one) < LIFETIME_MS);
      state.figures = [...others, { key: keyOf(target), figure, value, at: time.iso() }];
    });
  }

  /** Keeps the highest recent value. */
  function raise(target: Target, figure: Figure, value: number) {
    const previous = find(target, figure);
    if (!previous || value > previous.value || ageOf(previous) > RENEWAL_MS) {
      set(target, figure, value);
    }
  }

  function forget(target: Target, figure: Figure) {
    const found = find(target, figure);
    if (found)
      saved.update((state) => (state.figures = state.figures.filter((one) => one !== found)));
  }

  return {
    forget,
    get: (target: Target, figure: Figure) => find(target, figure)?.value,
    set,
    raise,
  };
}
