// A small chart of a belief's confidence, from its first evidence until now.
import type { Belief } from '../../features/beliefs/state.ts';
import { html } from '../../lib/html.ts';
import { clamp } from '../../lib/math.ts';
import { dot, point } from './svg.ts';

const WIDTH = 64;
const HEIGHT = 26;

const yOf = (confidence: number) => (1 - confidence) * HEIGHT;

export function sparkline({ at, history, confidence }: Belief, now: number) {
  const start = Date.parse(history[0]?.at ?? at);
  const xOf = (time: number) => clamp((time - start) / (now - start || 1)) * WIDTH;

  const past = history.map((one) => point(xOf(Date.parse(one.at)), yOf(one.confidence)));
  const end = point(WIDTH, yOf(confidence));
  const [, firstY] = past[0] ?? end;
  const line = `M0,${firstY}L${[...past, end].join(' ')}`;

  return html`<svg class="spark" viewBox="0 0 ${WIDTH} ${HEIGHT}" aria-hidden="true">
    <path class="under" d="${line}V${HEIGHT}H0Z"/><path d="${line}"/>${dot(end, 2.2)}
  </svg>`;
}
