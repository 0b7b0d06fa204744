// The "beliefs" card: a list with three tabs and a search field.
import {
  allBeliefs,
  beliefsByConfidence,
  heldBeliefsByRecency,
  isGivenUp,
  reversedIn,
  searchBeliefs,
} from '../../features/beliefs/queries.ts';
import type { Belief } from '../../features/beliefs/state.ts';
import type { Context } from '../../kernel.ts';
import { percent } from '../../lib/format.ts';
import { html } from '../../lib/html.ts';
import type { Store } from '../../store/types.ts';
import { sparkline } from '../figures/sparkline.ts';
import type { Helpers } from '../helpers/index.ts';
import { paged, placeholder } from '../helpers/markup.ts';
import type { Query } from '../types.ts';

const BELIEFS_SHOWN = 8;

/** The beliefs that each tab lists. */
const TABS = {
  lately: heldBeliefsByRecency,
  surest: (store: Store) => beliefsByConfidence(store).filter(({ held }) => held),
  reversed: (store: Store) => reversedIn(allBeliefs(store)),
};
const TAB_NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

export function beliefs({ persona, store, panel }: Context, { snapshot }: Helpers) {
  const say = persona.locale.panel.beliefs;

  function renderBelief(belief: Belief) {
    const { id, claim, topic, held, confidence, evidence } = belief;
    const title = isGivenUp(belief) ? html`<s>${claim}</s>` : claim;
    const facts = [!held && say.notHeld, topic, say.sources(evidence.length)].filter(Boolean);

    // The address includes the confidence, so that an open belief is fetched again when it changes.
    const address = `/belief?${new URLSearchParams({ id, at: `${confidence}` })}`;

    return html`<details id="belief-${id}" class="belief ${held ? 'held' : 'unheld'}"
      data-place data-src="${address}">
      <summary>
        <span>${title}<small>${facts.join(' · ')}</small></span>
        ${sparkline(belief, snapshot.shownTime())}<b>${percent(confidence)}</b>
      </summary>
      <div class="grounds" data-loaded></div>
    </details>`;
  }

  function renderTabs(current: string | undefined, search: string) {
    const tabs = TAB_NAMES.map(
      (name) => html`<a href="?beliefs=${name}&search=&shown="
        aria-current="${`${name === current}`}">${say.tabs[name]}</a>`,
    );

    return html`<div class="tabs">
      ${tabs}
      <form method="get" role="search">
        <input type="search" name="search" value="${search}" autocomplete="off"
          placeholder="${say.search}" aria-label="${say.search}">
      </form>
    </div>`;
  }

  function render(query: Query) {
    const { beliefs: requestedTab, search = '', open = '' } = query;
    if (allBeliefs(store).length === 0) return placeholder(say.empty);

    const text = search.trim();
    const tab = TAB_NAMES.find((name) => name === requestedTab) ?? 'lately';
    const { found, isExact } = text
      ? searchBeliefs(store, text, BELIEFS_SHOWN)
      : { found: TABS[tab](store), isExact: true };

    // A belief that the address names may have moved down the list since.
    const { shown, more } = paged(found, query, 'shown', BELIEFS_SHOWN, persona.locale);
    const named = found.slice(shown.length).filter(({ id }) => open.includes(`belief-${id}`));

    return html`${renderTabs(text ? undefined : tab, search)}
      ${found.length === 0 ? placeholder(say.noMatch) : !isExact && placeholder(say.nearMisses)}
      ${[...shown, ...named].map(renderBelief)}${more}`;
  }

  panel.cards.define({ name: 'beliefs', title: say.title, view: 'mind', area: 'main', render });
}
