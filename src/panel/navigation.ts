// The links to the views: a bar at the top of a wide screen, and at the bottom of a phone.
import { html } from '../lib/html.ts';
import { sum } from '../lib/math.ts';
import type { Persona } from '../runtime/persona.ts';
import { type Card, VIEW_NAMES, VIEWS, type ViewName } from './types.ts';

/** Outlines in a square of 24 units. */
const ICONS: Record<ViewName, string> = {
  now: 'M3 11.5 12 4l9 7.5M5.5 10v10h13V10M10 13h4v4h-4Z',
  talk: 'M4 5h16v11h-9l-4.5 4v-4H4Z',
  you: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8ZM4.5 20.5a7.5 5.5 0 0 1 15 0',
  mind: 'M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 5 3.5 8Z',
  desk: 'M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13',
  setup: 'M4 7h16M4 12h16M4 17h16M9 5v4M16 10v4M7 15v4',
};

/** A card that fails here shows its error in its own view. */
function waitingIn(card: Card): number {
  try {
    return Number(card.waiting?.()) || 0;
  } catch {
    return 0;
  }
}

export function navigation(
  { name, locale }: Persona,
  current: ViewName | undefined,
  cardsIn: (view: ViewName) => readonly Card[],
) {
  const say = locale.panel;

  const links = VIEW_NAMES.filter((view) => cardsIn(view).length > 0).map((view) => {
    const waiting = sum(cardsIn(view).map(waitingIn));

    return html`<a id="to-${view}" href="${VIEWS[view]}" ${view === current && html`aria-current="page"`}>
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[view]}"/></svg>
      ${say.views[view]}${waiting > 0 && html` <b class="badge">${waiting}</b>`}
    </a>`;
  });

  return html`<nav id="views" aria-label="${say.navigation}"><strong>${name}</strong>${links}</nav>`;
}
