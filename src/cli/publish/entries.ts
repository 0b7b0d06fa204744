// Turns readings, reversals, posts and rounds into the dated entries that the pages and the feed share.
import type { PublicRound } from '../../features/growth/queries.ts';
import { dollars, percent } from '../../lib/format.ts';
import { type Content, html } from '../../lib/html.ts';
import { top } from '../../lib/math.ts';
import { cut, oneLine } from '../../lib/text.ts';
import { safeId } from './names.ts';
import type { Belief, Journal } from './records.ts';
import type { Site } from './site.ts';

export interface Entry {
  /** It is unique in its section, and is the entry's anchor. */
  id: string;
  at: string;
  title: string;
  /** The title only repeats the body's opening, for the feed. */
  isUntitled?: boolean;
  /** It has no link within the site, so that it works in a feed reader too. */
  body: Content;
  /** The id of the belief that it is about. */
  belief?: string;
}

export type Entries = ReturnType<typeof entriesOf>;

const MAX_LENGTH = { title: 100, found: 1500, failure: 400 };

/** Takes apart what `story.learned` joined. Any other text has no title. */
function titleAndRest(text: string, { locale }: Site): [title: string, rest: string] {
  const [before = '', between = ''] = locale.story.learned('TITLE', 'REST').split(/TITLE|REST/);
  const end = between && text.startsWith(before) ? text.indexOf(between, before.length) : -1;
  return end < 0 ? ['', text] : [text.slice(before.length, end), text.slice(end + between.length)];
}

const openingOf = (text: string) => cut(oneLine(text), MAX_LENGTH.title);

function readingEntry(
  { id, at, text, url, belief, bet }: Journal['readings'][number],
  site: Site,
): Entry {
  const { say } = site;
  const [title, rest] = titleAndRest(text, site);
  const found = cut(site.own(rest), MAX_LENGTH.found);

  const body = html`
    ${bet && html`<p class="bet"><b>${say.bet}</b> ${site.own(bet.expect)}</p>`}
    <p>${bet && html`<b>${say.verdicts[bet.verdict]}</b> `}${found}</p>
    <p class="small">${site.source(url)}${bet && ` · ${say.odds(percent(bet.chance), Math.round(bet.worth * 10))}`}</p>`;
  return {
    id: safeId(id),
    at,
    title: site.quoted(title) || openingOf(found),
    isUntitled: !title,
    body,
    belief,
  };
}

function reversalEntries(
  { id, claim, reversals }: Belief,
  { beliefs }: Journal,
  site: Site,
): Entry[] {
  const { say } = site;

  return reversals.map(({ at, held, cause, to }, index) => {
    const rival = beliefs.find((belief) => belief.id === to);
    const sameTime = reversals.slice(0, index).filter((earlier) => earlier.at === at).length;

    const body = html`
      <p><b>${say.reversal(held, say.causes[cause])}</b></p>
      ${rival && html`<p>${say.instead} ${site.quoted(rival.claim)}</p>`}`;
    return {
      id: `${safeId(id)}-${Date.parse(at)}-${sameTime}`,
      at,
      title: site.quoted(claim),
      body,
      belief: id,
    };
  });
}

function postEntry({ id, at, text }: Journal['posts'][number], site: Site): Entry {
  const body = text.split(/\n\s*\n/).map((part) => html`<p class="lines">${site.linked(part)}</p>`);
  return { id: safeId(id), at, title: openingOf(site.own(text)), isUntitled: true, body };
}

function roundDetails(
  { assessment, tasks, calls, usd }: NonNullable<PublicRound['details']>,
  site: Site,
) {
  const say = site.say.round;
  const own = (text: string) => site.withoutFolders(site.own(text));

  const items = tasks.map(
    ({ name, purpose, outcome, repairs, failure }) => html`<li>
      <p><b>${own(name)}</b> ${own(purpose)}</p>
      <p class="small">${say.task(say.outcomes[outcome], repairs)}</p>
      ${failure && html`<pre>${cut(own(failure), MAX_LENGTH.failure)}</pre>`}
    </li>`,
  );
  return html`
    ${assessment && html`<p class="lines">${own(assessment)}</p>`}
    ${items.length > 0 && html`<ul>${items}</ul>`}
    <p class="small">${say.cost(calls, dollars(usd))}</p>`;
}

function roundEntries(rounds: readonly PublicRound[], site: Site): Entry[] {
  const say = site.say.round;

  return rounds.map(({ date, outcomes, endedEarly, details }, index) => {
    const sameDay = rounds.slice(0, index).filter((earlier) => earlier.date === date).length;
    const results = [...new Set(outcomes)].map((outcome) =>
      say.tally(outcomes.filter((one) => one === outcome).length, say.outcomes[outcome]),
    );

    return {
      id: `${date}-${sameDay + 1}`,
      // A round has only a date. Noon is on that date in nearly every reader's zone.
      at: `${date}T12:00:00Z`,
      title: say.title(endedEarly ? [...results, say.endedEarly] : results),
      body: details ? roundDetails(details, site) : html`<p class="small">${say.withheld}</p>`,
    };
  });
}

/** Each kind, newest first. */
export function entriesOf(journal: Journal, site: Site) {
  const sorted = (entries: Entry[]) =>
    top(entries.toReversed(), Infinity, ({ at }) => Date.parse(at));

  return {
    readings: sorted(journal.readings.map((reading) => readingEntry(reading, site))),
    reversals: sorted(journal.beliefs.flatMap((belief) => reversalEntries(belief, journal, site))),
    posts: sorted(journal.posts.map((post) => postEntry(post, site))),
    growth: sorted(roundEntries(journal.rounds, site)),
  };
}
