// The SVG shapes that the figures are drawn with.
import { type Content, html } from '../../lib/html.ts';
import { round } from '../../lib/math.ts';

/** In a template string it prints as "x,y", which is the form that a path needs. */
export type Point = readonly [x: number, y: number];

export const point = (x: number, y: number): Point => [round(x, 1), round(y, 1)];

export const dot = ([x, y]: Point, radius: number, classes = '') =>
  html`<circle class="${classes}" cx="${x}" cy="${y}" r="${round(radius, 1)}"/>`;

export const textAt = ([x, y]: Point, text: Content, classes = '') =>
  html`<text class="${classes}" x="${x}" y="${y}">${text}</text>`;

/** The data of a path from the first point to the last, with rounded corners. */
export function smoothPath(points: readonly Point[]): string {
  const curves = points.slice(1).map(([x, y], index) => {
    const [nextX, nextY] = points[index + 2] ?? [x, y];
    return `Q${x},${y} ${point((x + nextX) / 2, (y + nextY) / 2)}`;
  });
  return points[0] ? `M${points[0]}${curves.join('')}` : '';
}
