// The panel's card on growth: what it has grown, and how its last rounds went.
import type { Context } from '../../kernel.ts';
import { html } from '../../lib/html.ts';
import type { Card } from '../../panel/types.ts';
import type { Grown, Installed } from './installed.ts';
import type { Journal, Round } from './journal.ts';
import { summaryOf, WORDS } from './words.ts';

const ROUNDS_SHOWN = 4;

export function growthCard({ persona }: Context, installed: Installed, journal: Journal): Card {
  const say = persona.pick(WORDS);

  function plugin({ name, running, versions }: Grown) {
    const { purpose } = versions.find(({ number }) => number === running) ?? versions.at(-1) ?? {};
    return html`<li><strong>${name}</strong> <small>${say.standing(running)}</small><br>${purpose}</li>`;
  }

  const round = (one: Round) =>
    html`<li><small>${one.at.slice(0, 10)}</small> ${summaryOf(one, say, persona.locale.story.join)}</li>`;

  function render() {
    const [plugins, rounds] = [installed.all(), journal.rounds().slice(-ROUNDS_SHOWN).reverse()];
    if (plugins.length + rounds.length === 0) return html`<p class="empty">${say.nothingGrown}</p>`;
    return html`<ul class="entries">${plugins.map(plugin)}${rounds.map(round)}</ul>`;
  }

  return { name: 'growth', title: say.title, render };
}
