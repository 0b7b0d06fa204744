// The list of held beliefs, and a page for each belief with its quotes, its rivals and its reversals.
import type { Evidence } from '../../features/beliefs/state.ts';
import { percent } from '../../lib/format.ts';
import { html } from '../../lib/html.ts';
import { top } from '../../lib/math.ts';
import type { Page } from './frame.ts';
import { beliefPageOf, pageOf } from './names.ts';
import type { Belief } from './records.ts';
import type { Site } from './site.ts';

const BELIEFS_PER_PAGE = 50;

/** A claim that was never held appears only as the rival of one that was. */
export const hasPage = ({ held, reversals }: Belief) => held || reversals.length > 0;

const standingOf = ({ held, confidence }: Belief, { say }: Site) =>
  say.standing(held, percent(confidence));

const claimOf = (belief: Belief, site: Site) =>
  hasPage(belief)
    ? html`<a href="${beliefPageOf(belief.id)}">${site.quoted(belief.claim)}</a>`
    : site.quoted(belief.claim);

function evidenceOf({ voices }: Belief, site: Site) {
  const figure = ({ at, url, quote }: Evidence) => html`<figure>
    <blockquote>${site.quoted(quote)}</blockquote>
    <figcaption class="small">${site.source(url)} · ${site.day(at)}</figcaption>
  </figure>`;

  return voices.map(({ evidence: same, kinship }) => {
    if (!kinship) return same.map(figure);

    const why = site.locale.commands.why.oneVoice[kinship](same.length);
    return html`<div class="voice"><p class="small">${why}</p>${same.map(figure)}</div>`;
  });
}

function beliefPage(belief: Belief, beliefs: readonly Belief[], site: Site): Page {
  const { say } = site;

  const against = beliefs
    .filter(({ id }) => belief.rivals.includes(id))
    .map(
      (rival) => html`<h3>${claimOf(rival, site)}</h3>
        <p class="small">${standingOf(rival, site)}</p>${evidenceOf(rival, site)}`,
    );
  const reversals = belief.reversals.map(
    ({ at, held, cause }) =>
      html`<dt>${site.day(at)}</dt><dd>${say.reversal(held, say.causes[cause])}</dd>`,
  );

  const body = html`
    <p class="about">${standingOf(belief, site)} · ${say.since(site.day(belief.at))}</p>
    <h2>${say.evidence}</h2>${evidenceOf(belief, site)}
    ${against.length > 0 && html`<h2>${say.against}</h2>${against}`}
    ${reversals.length > 0 && html`<h2>${say.sections.reversals.title}</h2><dl>${reversals}</dl>`}`;
  return {
    file: beliefPageOf(belief.id),
    section: 'beliefs',
    title: site.quoted(belief.claim),
    body,
  };
}

/** The firmest first. */
export const heldIn = (beliefs: readonly Belief[]) =>
  top(
    beliefs.filter(({ held }) => held),
    Infinity,
    ({ confidence }) => confidence,
  );

export function beliefList(beliefs: readonly Belief[], site: Site) {
  const items = beliefs.map(
    (belief) =>
      html`<li><span class="small">${percent(belief.confidence)}</span>${claimOf(belief, site)}</li>`,
  );
  return html`<ul class="claims">${items}</ul>`;
}

export function beliefPages(beliefs: readonly Belief[], site: Site): Page[] {
  const { title, about, none } = site.say.sections.beliefs;
  const held = heldIn(beliefs);
  const count = Math.max(1, Math.ceil(held.length / BELIEFS_PER_PAGE));
  const files = Array.from({ length: count }, (_, index) =>
    pageOf('beliefs', index > 0 ? index + 1 : undefined),
  );

  const lists = files.map((file, index): Page => {
    const some = held.slice(index * BELIEFS_PER_PAGE, (index + 1) * BELIEFS_PER_PAGE);
    const pager = files.map((other, number) =>
      other === file
        ? html`<b aria-current="page">${number + 1}</b>`
        : html`<a href="${other}">${number + 1}</a>`,
    );

    const body = html`<p class="about">${about}</p>
      ${some.length > 0 ? beliefList(some, site) : html`<p>${none}</p>`}
      ${count > 1 && html`<p class="pager">${pager}</p>`}`;
    return { file, section: 'beliefs', title, body };
  });
  return [...lists, ...beliefs.filter(hasPage).map((belief) => beliefPage(belief, beliefs, site))];
}
