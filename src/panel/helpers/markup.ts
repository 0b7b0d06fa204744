// Small pieces of HTML that several cards use.
import { percent } from '../../lib/format.ts';
import { type Content, html } from '../../lib/html.ts';
import { clamp } from '../../lib/math.ts';
import type { Locale } from '../../locales/types.ts';
import type { Query } from '../types.ts';

const MORE_PER_CLICK = 20;

export interface Bar {
  label: Content;
  /** From 0 to 1. */
  share: number;
  /** The text after the bar. The default is the share as a percentage. */
  value?: string;
  classes?: string;
}

/** The text that a card shows when it has no data. */
export const placeholder = (text: string) => html`<p class="empty">${text}</p>`;

/** A line of small print. Its empty parts are left out. */
export function remarks(...parts: (string | false | undefined)[]) {
  return html`<small class="remarks">${parts.filter(Boolean).join(' · ')}</small>`;
}

/** The start of a list, and a link that shows more of it. The query's `key` holds how many are shown. */
export function paged<T>(
  items: readonly T[],
  query: Query,
  key: string,
  atFirst: number,
  { panel }: Locale,
) {
  const count = Math.max(atFirst, Number(query[key]) || 0);
  const link = html`<a id="more-${key}" class="more" href="?${key}=${count + MORE_PER_CLICK}">
    ${panel.more(items.length - count)}
  </a>`;
  return { shown: items.slice(0, count), more: items.length > count && link };
}

/** A horizontal bar. It is SVG because the content security policy allows no inline style. */
export const meter = (share: number) => html`<svg class="meter" aria-hidden="true">
  <rect class="track" width="100%" height="100%" rx="3"/>
  <rect width="${percent(clamp(share))}" height="100%" rx="3"/>
</svg>`;

export function barChart(bars: readonly Bar[]) {
  const rows = bars.map(
    ({ label, share, value = percent(share), classes }) => html`<li class="${classes}">
      <span>${label}</span>${meter(share)}<small>${value}</small>
    </li>`,
  );
  return html`<ul class="bars">${rows}</ul>`;
}
