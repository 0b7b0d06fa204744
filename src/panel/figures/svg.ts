// The small marks that cards are drawn with. Sizes are SVG attributes, since the page's content
// security policy allows no inline style.

import { percent } from '../../lib/format.ts';
import { type Content, html } from '../../lib/html.ts';
import { clamp, round } from '../../lib/math.ts';

export type Point = readonly [x: number, y: number];

export interface Bar {
  label: Content;
  /** From 0 to 1. */
  share: number;
  figure?: string;
  classes?: string;
}

export const empty = (text: string) => html`<p class="empty">${text}</p>`;

export const point = (x: number, y: number): Point => [round(x, 1), round(y, 1)];

export const dot = ([x, y]: Point, radius: number, classes = '') =>
  html`<circle class="${classes}" cx="${x}" cy="${y}" r="${round(radius, 1)}"/>`;

export const label = ([x, y]: Point, text: Content, classes = '') =>
  html`<text class="${classes}" x="${x}" y="${y}">${text}</text>`;

export const meter = (share: number) => html`<svg class="meter" aria-hidden="true">
  <rect class="track" width="100%" height="100%" rx="3"/>
  <rect width="${percent(clamp(share))}" height="100%" rx="3"/>
</svg>`;

export function bars(rows: readonly Bar[]) {
  const items = rows.map(
    ({ label, share, figure = percent(share), classes }) => html`<li class="${classes}">
      <span>${label}</span>${meter(share)}<small>${figure}</small>
    </li>`,
  );
  return html`<ul class="bars">${items}</ul>`;
}

/** A path from the first point to the last, which rounds the corners between. */
export function curve(points: readonly Point[]): string {
  const bends = points.slice(1).map(([x, y], index) => {
    const [nextX, nextY] = points[index + 2] ?? [x, y];
    return `Q${x},${y} ${point((x + nextX) / 2, (y + nextY) / 2)}`;
  });
  return points[0] ? `M${points[0]}${bends.join('')}` : '';
}
