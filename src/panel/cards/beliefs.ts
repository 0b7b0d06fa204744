// What it believes, a few at a time, each with the course of its confidence. Any can be searched.

import type { Belief } from '../../features/beliefs/state.ts';
import type { Context } from '../../kernel.ts';
import { percent } from '../../lib/format.ts';
import { html } from '../../lib/html.ts';
import { clamp, top } from '../../lib/math.ts';
import type { Query } from '../types.ts';
import type { Kit } from './kit.ts';
import { dot, empty, point } from './marks.ts';

const PAGE = 6;
const SPARK = { width: 64, height: 26 };

/** Each ranks a belief, or gives a falsy rank to leave it out. */
const VIEWS = {
  lately: ({ held, at, evidence }: Belief) => (held ? Date.parse(evidence.at(-1)?.at ?? at) : 0),
  surest: ({ held, confidence }: Belief) => (held ? confidence : 0),
  reversed: ({ reversals }: Belief) => Date.parse(reversals.at(-1)?.at ?? ''),
};
type View = keyof typeof VIEWS;
const VIEW_NAMES = Object.keys(VIEWS) as View[];

/** Confidence over time, from the first that it heard of the matter up to now. */
function spark({ at, history, confidence }: Belief, now: number) {
  const start = Date.parse(history[0]?.at ?? at);
  const placeOf = (time: number, level: number) =>
    point(clamp((time - start) / (now - start || 1)) * SPARK.width, (1 - level) * SPARK.height);

  const end = point(SPARK.width, (1 - confidence) * SPARK.height);
  const course = history.map((one) => placeOf(Date.parse(one.at), one.confidence));
  const line = `M0,${(course[0] ?? end)[1]}L${[...course, end].join(' ')}`;

  return html`<svg class="spark" viewBox="0 0 ${SPARK.width} ${SPARK.height}" aria-hidden="true">
    <path class="under" d="${line}V${SPARK.height}H0Z"/><path d="${line}"/>${dot(end, 2.2)}
  </svg>`;
}

export function beliefs(ctx: Context, kit: Kit) {
  const say = kit.say.beliefs;

  /** Those that have every word, or failing that the nearest in wording. */
  function search(text: string): Belief[] {
    const wanted = text.toLowerCase().split(/\s+/);
    const found = ctx.beliefs.all().filter(({ claim, topic = '' }) => {
      const wording = `${claim} ${topic}`.toLowerCase();
      return wanted.every((word) => wording.includes(word));
    });
    if (found.length === 0) return ctx.beliefs.about(text, PAGE);
    return top(found, Infinity, ({ confidence }) => confidence);
  }

  function entry(belief: Belief) {
    const { id, claim, topic, held, confidence, evidence } = belief;
    const facts = [!held && say.notHeld, topic, say.sources(evidence.length)].filter(Boolean);
    const isGivenUp = !held && belief.reversals.length > 0;

    // The confidence is in the address so that an open belief is fetched again when it moves.
    return html`<details id="belief-${id}" class="belief ${held ? 'held' : 'unheld'}"
      data-src="/belief?${`${new URLSearchParams({ id, at: `${confidence}` })}`}">
      <summary>
        <span>${isGivenUp ? html`<s>${claim}</s>` : claim}<small>${facts.join(' · ')}</small></span>
        ${spark(belief, kit.moment())}<b>${percent(confidence)}</b>
      </summary>
      <div class="grounds" data-loaded></div>
    </details>`;
  }

  function render({ beliefs: asked, search: typed = '', shown }: Query) {
    const all = ctx.beliefs.all();
    if (all.length === 0) return empty(say.empty);

    const text = typed.trim();
    const view = VIEW_NAMES.find((name) => name === asked) ?? 'lately';
    const found = text ? search(text) : top(all.filter(VIEWS[view]), Infinity, VIEWS[view]);
    const count = Math.max(PAGE, Number(shown) || 0);

    const tabs = VIEW_NAMES.map(
      (name) => html`<a href="?beliefs=${name}&search=&shown="
        aria-current="${`${!text && name === view}`}">${say.views[name]}</a>`,
    );
    const more = html`<a id="more-beliefs" class="more" href="?shown=${count + 2 * PAGE}">
      ${say.more(found.length - count)}
    </a>`;

    return html`<div class="tabs">
        ${tabs}
        <form method="get" role="search">
          <input type="search" name="search" value="${typed}" autocomplete="off"
            placeholder="${say.search}" aria-label="${say.search}">
        </form>
      </div>
      ${found.length > 0 ? found.slice(0, count).map(entry) : empty(say.none)}
      ${found.length > count && more}`;
  }

  ctx.panel.cards.define({ name: 'beliefs', title: say.title, area: 'wide', render });
}
