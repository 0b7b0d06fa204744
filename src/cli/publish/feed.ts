// The Atom feed. It has no time of publishing, so an unchanged journal gives the same text.
import { sha256 } from '../../lib/digest.ts';
import { html, toMarkup } from '../../lib/html.ts';
import { top } from '../../lib/math.ts';
import { type Kind, linkOf } from './archive.ts';
import type { Entries } from './entries.ts';
import { FEED, HOME } from './names.ts';
import type { Site } from './site.ts';

/** Each kind has its own share, or the readings of two days would push out all else. */
const MAX_ENTRIES: Record<Kind, number> = { readings: 30, reversals: 10, posts: 10, growth: 10 };

/** A UUID that is the same wherever the site is hosted. */
function idOf(...parts: string[]): string {
  const digest = sha256(JSON.stringify(parts));
  return `urn:uuid:${digest.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-8$3-8$4-$5')}`;
}

const timeOf = (at = '') => new Date(Date.parse(at) || 0).toISOString();

/** With an empty `base`, the links are relative to the feed. */
export function feedOf(entries: Entries, site: Site, base: string): string {
  const { say, name } = site;
  const latest = (Object.keys(MAX_ENTRIES) as Kind[]).flatMap((kind) =>
    entries[kind].slice(0, MAX_ENTRIES[kind]).map((entry) => ({ ...entry, kind })),
  );
  const sorted = top(latest, Infinity, ({ at }) => Date.parse(at));

  // The content is HTML inside XML, so it is escaped a second time.
  const items = sorted.map(
    (entry) => html`<entry>
      <id>${idOf(name, entry.kind, entry.id)}</id>
      <title type="text">${entry.kind === 'reversals' ? say.changedMind(entry.title) : entry.title}</title>
      <link href="${base}${linkOf(entry.kind, entry)}"/>
      <published>${timeOf(entry.at)}</published>
      <updated>${timeOf(entry.at)}</updated>
      <category term="${entry.kind}" label="${say.sections[entry.kind].title}"/>
      <content type="html">${toMarkup(entry.body)}</content>
    </entry>
    `,
  );

  return html`<?xml version="1.0" encoding="utf-8"?>
    <feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${site.locale.tag}">
      <id>${idOf(name)}</id>
      <title type="text">${say.title(name)}</title>
      <subtitle type="text">${say.notice(name)}${site.isSimulated && ` ${say.simulated}`}</subtitle>
      <author><name>${say.author(name)}</name></author>
      <generator>human-harness</generator>
      <link href="${base}${HOME}"/>
      ${base && html`<link rel="self" href="${base}${FEED}"/>`}
      <updated>${timeOf(sorted[0]?.at)}</updated>
      ${items}
    </feed>
  `.markup;
}
